package casestream.cli;

import casestream.avro.VerdictCode;
import casestream.cli.collect.OutputFile;
import casestream.cli.pages.CasePage;
import casestream.cli.programs.Finding;
import casestream.problems.Limits;
import casestream.problems.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;

/** The page that is saved beside a failure of a built-in problem. */
final class FindingPicture {
  private FindingPicture() {}

  static Path pathOf(Finding finding) {
    return finding.folder().resolve("picture.html");
  }

  static void draw(Finding finding, Problem<?, ?> problem) {
    // After a crash or a limit, what was printed is beside the point.
    InputSource output =
        finding.verdict() == VerdictCode.WA ? InputSource.of(finding.actual()) : null;
    OutputFile.write(
        pathOf(finding),
        page -> {
          try {
            // The input has met its run's limits already, and these include both kinds.
            CasePage.write(
                problem,
                Limits.RELAXED,
                InputSource.of(finding.input()),
                output,
                OptionalLong.empty(),
                page);
          } catch (InputException e) {
            throw new IOException(e.getMessage(), e);
          }
        });
  }
}
