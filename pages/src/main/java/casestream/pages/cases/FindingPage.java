package casestream.pages.cases;

import casestream.avro.VerdictCode;
import casestream.pages.failure.FindingView;
import casestream.pages.html.Html;
import casestream.pages.html.Page;
import casestream.pages.sketch.SketchPage;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.verdicts.Finding;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.spec.InputSpec;
import casestream.spec.sketch.Sketch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The page that is saved beside a failure whose input can be drawn, or that has a transcript. */
public final class FindingPage {
  /** No larger input has only graphs and grids that are small enough to draw. */
  private static final long MOST_SKETCHED_BYTES = 1 << 20;

  private FindingPage() {}

  /** Writes the page, and returns where; empty if there is nothing to show. */
  public static Optional<Path> write(Finding finding) throws IOException {
    Path file = finding.folder().resolve("picture.html");
    Optional<Problem<?, ?>> problem = finding.origin().problem();
    if (problem.isPresent()) {
      OutputFile.write(file, page -> writeCase(finding, problem.get(), page));
      return Optional.of(file);
    }
    List<Sketch> sketches = sketchesOf(finding);
    if (sketches.isEmpty() && !Files.exists(finding.transcript())) {
      return Optional.empty();
    }
    OutputFile.write(file, page -> SketchPage.write(finding, sketches, page));
    return Optional.of(file);
  }

  private static List<Sketch> sketchesOf(Finding finding) throws IOException {
    Optional<InputSpec> spec = finding.origin().spec();
    try {
      return spec.isEmpty() || Files.size(finding.input()) > MOST_SKETCHED_BYTES
          ? List.of()
          : spec.get().sketches(InputSource.of(finding.input()));
    } catch (InputException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void writeCase(Finding finding, Problem<?, ?> problem, OutputStream page)
      throws IOException {
    // After a crash or a limit, the output is not an answer, so it is not drawn.
    InputSource output =
        finding.verdict() == VerdictCode.WA ? InputSource.of(finding.actual()) : null;
    try {
      // The input met its run's limits already, and the relaxed ones allow all that the others do.
      InputSource input = InputSource.of(finding.input());
      compose(finding, new CaseFiles<>(problem, InputLimits.RELAXED, input, output)).writeTo(page);
    } catch (InputException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static <C> Page compose(Finding finding, CaseFiles<C, ?> files)
      throws IOException, InputException {
    OutputCheck check = OutputCheck.of(files);
    Html picture = files.draw(files.choose(check.defaultCase()), "case");
    String drawn =
        check.cases() > 1 && picture.length() > 0
            ? ", case %d of %d is drawn".formatted(check.defaultCase(), check.cases())
            : "";
    return FindingView.pageOf(
        finding, files.problem().id() + drawn, picture, Pictures.expectedOf(files.problem()));
  }
}
