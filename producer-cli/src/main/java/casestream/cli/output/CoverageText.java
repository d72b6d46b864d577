package casestream.cli.output;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.number;

import casestream.avro.Task;
import casestream.pipeline.verdicts.Coverage;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.pipeline.verdicts.Tally;

/** Says what a run did not test, so that its passes are not taken for more than they are. */
final class CoverageText {
  private CoverageText() {}

  static void describe(JudgedRun run, ResultPrinter printer) {
    Tally tally = run.tally();
    Coverage coverage = tally.coverage();
    if (coverage.dropped() > 0) {
      printer.text(
          "the validator dropped %s of %s; first, %s"
              .formatted(
                  number(coverage.dropped()),
                  count(tally.cases(), "input"),
                  coverage.dropReason()));
    }
    if (coverage.unchecked() > 0) {
      printer.text(
          unchecked(coverage, tally.judged(), run.task().map(Task::getReference).isPresent()));
    }
    if (run.testedNothing()) {
      printer.text(
          "nothing was tested: every accepted output was empty; if the problem has files for input and output, name them with --input-file and --output-file");
    } else if (coverage.empty() > 0) {
      printer.text(
          "the program printed nothing on %s, and that was accepted"
              .formatted(count(coverage.empty(), "case")));
    }
    boolean isOfSpec = run.task().map(Task::getSpec).isPresent();
    // The small cases of a spec repeat by design.
    if (tally.distinctInputs() * (isOfSpec ? 20 : 2) <= tally.hashedInputs()
        && tally.hashedInputs() > 1) {
      String distinct = count(tally.distinctInputs(), "distinct input");
      printer
          .terminal()
          .warning(
              isOfSpec
                  ? "%s had only %s; does the spec allow so few?"
                      .formatted(count(tally.hashedInputs(), "case"), distinct)
                  : "%s gave only %s; does the generator use its seed?"
                      .formatted(count(tally.hashedInputs(), "seed"), distinct));
    }
  }

  private static String unchecked(Coverage coverage, long cases, boolean hasReference) {
    if (!hasReference) {
      return "outputs were not checked: with no --reference and no --checker, only crashes, time and memory are tested";
    }
    if (coverage.compared() == 0) {
      return "outputs were not checked: every input was too large for the reference, or outside --reference-where; try --where or --reference-seconds";
    }
    return "compared the outputs of %s of %s, with up to %s; the rest ran without the reference, for crashes, time and memory"
        .formatted(
            number(coverage.compared()),
            count(cases, "case"),
            count(coverage.mostValues(), "value"));
  }
}
