package casestream.pages.report;

import casestream.avro.CaseBatch;
import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.pages.cases.Pictures;
import casestream.pages.failure.FailureTexts;
import casestream.problems.api.InputLimits;
import casestream.problems.builtin.Problems;
import casestream.stream.tasks.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * What a program was run on, which its results do not say.
 *
 * @param problem empty if only the programs know it
 */
record BatchSubject(String problem, InputLimits limits, String program, boolean hasChecker) {
  static final BatchSubject UNKNOWN = new BatchSubject("", InputLimits.STATEMENT, "", false);

  static BatchSubject of(Recipe recipe) {
    return of(recipe.getProblem(), recipe.getRelaxed(), recipe.getTask());
  }

  static BatchSubject of(CaseBatch batch) {
    return of(batch.getProblem(), batch.getRelaxed(), batch.getTask());
  }

  private static BatchSubject of(CharSequence problem, boolean relaxed, @Nullable Task task) {
    String program = task == null ? "" : nameOf(task);
    return new BatchSubject(
        problem.toString(),
        InputLimits.of(relaxed),
        program,
        task != null && (task.getChecker() != null || task.getInteractor() != null));
  }

  /** The verdict of a case of these two kinds is not that of the task's own program. */
  private static String nameOf(Task task) {
    return switch (Tasks.kindOf(task)) {
      case GENERATE -> "the package's tests";
      case HARDEN -> "the package's submissions";
      default -> task.getProgram().getName().toString();
    };
  }

  /** What its cases are counted under. */
  String label() {
    return problem.isEmpty() ? program : problem;
  }

  /** A checker may accept outputs that have no line in common with the expected text. */
  FailureTexts.Expected expected() {
    return Problems.byId(problem)
        .map(Pictures::expectedOf)
        .orElse(
            hasChecker ? FailureTexts.Expected.ONE_OF_MANY : FailureTexts.Expected.THE_ONLY_ANSWER);
  }
}
