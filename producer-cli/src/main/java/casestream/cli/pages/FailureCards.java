package casestream.cli.pages;

import casestream.avro.Failure;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.cli.console.Quantities;
import casestream.problems.Problem;
import casestream.problems.Problems;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.stream.topics.Texts;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Draws the kept failures of a report. Their texts may be huge, so they pass through files. */
final class FailureCards implements Closeable {
  private static final int CHARS = 1_000;
  private static final int NUMBERS = 8;

  private final Texts texts;
  private final Path folder;
  private int pictureRoom = 2_000_000;
  private int drawn;

  FailureCards(Texts texts) throws IOException {
    this.texts = texts;
    folder = Files.createTempDirectory("casestream-report-");
  }

  /** Such as {@code a.in, case 7}. */
  static String place(Failure failure) {
    List<Long> numbers = failure.getNumbers();
    return Html.clip(failure.getFile(), CHARS)
        + (numbers.size() == 1 ? ", case " : ", cases ")
        + numbers.stream().limit(NUMBERS).map(Quantities::number).collect(Collectors.joining(", "))
        + (numbers.size() > NUMBERS ? ", …" : "");
  }

  Html draw(Failure failure, Origin origin) throws IOException {
    String detail = Html.clip(failure.getDetail(), CHARS);
    InputSource input = fetch(failure.getInput(), "input");
    InputSource output = fetch(failure.getOutput(), "output");
    Html listings =
        Listing.of("Input", input)
            .add(
                Listing.of(
                    "Expected", fetch(failure.getExpected(), "expected"), Listing.Span.ALL, detail))
            .add(Listing.of("Actual", output, Listing.Span.ALL, detail));
    if (failure.getStderr() != null && Texts.size(failure.getStderr()) > 0) {
      listings.add(Listing.of("Standard error", fetch(failure.getStderr(), "stderr")));
    }
    drawn++;
    Optional<Problem<?, ?>> problem = Problems.byId(origin.problem());
    // The output of a program that crashed or was cut off is no answer to draw.
    InputSource answer = failure.getVerdict() == VerdictCode.WA ? output : null;
    return Html.of(
        "<article class=failure><h3>{} <small>{}</small></h3>"
            + "<p class=\"verdict wrong\"><b>✕ {}</b> <span>{}</span></p>{}"
            + "<div class=texts>{}</div></article>",
        Html.clip(origin.program(), CHARS),
        place(failure),
        failure.getVerdict(),
        detail,
        problem.isEmpty()
            ? new Html()
            : picture(new CaseFiles<>(problem.get(), origin.limits(), input, answer)),
        listings);
  }

  private <C> Html picture(CaseFiles<C, ?> files) throws IOException {
    Html picture;
    try {
      Survey survey = Survey.of(files);
      if (survey.cases() == 0) {
        return new Html();
      }
      picture = files.draw(files.choose(survey.mostTelling()), "failure-" + drawn);
      if (survey.cases() > 1 && picture.length() > 0) {
        picture.add("<p class=note>Drawn: case {} of this input.</p>", survey.mostTelling());
      }
    } catch (InputException e) {
      return Html.of("<p class=note>There is no picture, because the input is not legal.</p>");
    }
    if (picture.length() > pictureRoom) {
      return Html.of(
          "<p class=note>The picture is left out to keep this page small."
              + " <code>casestream show</code> draws it.</p>");
    }
    pictureRoom -= picture.length();
    return picture;
  }

  private InputSource fetch(@Nullable Text text, String name) throws IOException {
    return text == null
        ? InputSource.of(name, new byte[0])
        : InputSource.of(texts.save(text, folder.resolve(name)));
  }

  @Override
  public void close() throws IOException {
    Utils.delete(folder.toFile());
  }
}
