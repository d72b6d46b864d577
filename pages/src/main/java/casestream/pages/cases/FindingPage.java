package casestream.pages.cases;

import casestream.avro.VerdictCode;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.verdicts.Finding;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;

/** The page that is saved beside a failure of a built-in problem. */
public final class FindingPage {
  private FindingPage() {}

  public static Path pathOf(Finding finding) {
    return finding.folder().resolve("picture.html");
  }

  public static void write(Finding finding, Problem<?, ?> problem) {
    // After a crash or a limit, the output is not an answer, so it is not drawn.
    InputSource output =
        finding.verdict() == VerdictCode.WA ? InputSource.of(finding.actual()) : null;
    OutputFile.write(
        pathOf(finding),
        page -> {
          try {
            // The input met its run's limits already, and the relaxed ones allow all that the
            // others do.
            CasePage.write(
                problem,
                InputLimits.RELAXED,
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
