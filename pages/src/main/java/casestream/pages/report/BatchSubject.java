package casestream.pages.report;

import casestream.avro.CaseBatch;
import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.problems.api.InputLimits;
import org.jspecify.annotations.Nullable;

/**
 * What a program was run on, which its results do not say.
 *
 * @param problem empty if only the programs know it
 */
record BatchSubject(String problem, InputLimits limits, String program) {
  static final BatchSubject UNKNOWN = new BatchSubject("", InputLimits.STATEMENT, "");

  static BatchSubject of(Recipe recipe) {
    return of(recipe.getProblem(), recipe.getRelaxed(), recipe.getTask());
  }

  static BatchSubject of(CaseBatch batch) {
    return of(batch.getProblem(), batch.getRelaxed(), batch.getTask());
  }

  private static BatchSubject of(CharSequence problem, boolean relaxed, @Nullable Task task) {
    String program = task == null ? "" : task.getProgram().getName().toString();
    return new BatchSubject(problem.toString(), InputLimits.of(relaxed), program);
  }

  /** What its cases are counted under. */
  String label() {
    return problem.isEmpty() ? program : problem;
  }
}
