package casestream.cli.pages;

import casestream.avro.CaseBatch;
import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.problems.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What a program was run on, which its results do not say.
 *
 * @param problem empty if only the programs know it
 */
record Origin(String problem, Limits limits, String program) {
  static final Origin UNKNOWN = new Origin("", Limits.STATEMENT, "");

  static Origin of(Recipe recipe) {
    return of(recipe.getProblem(), recipe.getRelaxed(), recipe.getTask());
  }

  static Origin of(CaseBatch batch) {
    return of(batch.getProblem(), batch.getRelaxed(), batch.getTask());
  }

  private static Origin of(CharSequence problem, boolean relaxed, @Nullable Task task) {
    String program = task == null ? "" : task.getProgram().getName().toString();
    return new Origin(problem.toString(), Limits.of(relaxed), program);
  }

  /** What its cases are counted under. */
  String subject() {
    return problem.isEmpty() ? program : problem;
  }
}
