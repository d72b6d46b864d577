package casestream.pages.report;

import casestream.avro.Failure;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.pages.cases.CaseFiles;
import casestream.pages.cases.OutputCheck;
import casestream.pages.failure.FailureTexts;
import casestream.pages.html.Html;
import casestream.pages.report.FailureCard.Drawing;
import casestream.pages.report.FailureCard.Omission;
import casestream.pipeline.messages.Quantities;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Problems;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.stream.tasks.StoredDiagnoses;
import casestream.stream.topics.TextStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Makes the cards of a report's failures. Their texts may be huge, so they pass through files. */
final class FailureCards implements Closeable {
  private static final int CHARS = 1_000;
  private static final int NUMBERS = 8;

  private final TextStore texts;
  private final Path folder;
  private int pictureRoom = 2_000_000;
  private int drawn;

  FailureCards(TextStore texts) throws IOException {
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

  /** They can be read until the texts of another failure are asked for. */
  FailureTexts textsOf(Failure failure) throws IOException {
    return new FailureTexts(
        fetch(failure.getInput(), "input"),
        fetch(failure.getExpected(), "expected"),
        fetch(failure.getOutput(), "output"),
        fetch(failure.getStderr(), "stderr"),
        fetch(failure.getTranscript(), "transcript"),
        StoredDiagnoses.of(failure).outputLine());
  }

  FailureCard cardOf(Failure failure, BatchSubject subject) throws IOException {
    FailureTexts shown = textsOf(failure);
    drawn++;
    Optional<Problem<?, ?>> problem = Problems.byId(subject.problem());
    // The output of a program that crashed or was cut off is no answer to draw.
    InputSource answer = failure.getVerdict() == VerdictCode.WA ? shown.actual() : null;
    Drawing drawing =
        problem.isEmpty()
            ? Drawing.none(Omission.NONE)
            : draw(new CaseFiles<>(problem.get(), subject.limits(), shown.input(), answer));
    return new FailureCard(
        Html.clip(Objects.requireNonNullElse(failure.getProgram(), subject.program()), CHARS),
        place(failure),
        failure.getVerdict(),
        Html.clip(failure.getDetail(), CHARS),
        drawing,
        shown.listings(subject.expected()));
  }

  private <C> Drawing draw(CaseFiles<C, ?> files) throws IOException {
    try {
      OutputCheck check = OutputCheck.of(files);
      if (check.cases() == 0) {
        return Drawing.none(Omission.NONE);
      }
      Html picture = files.draw(files.choose(check.defaultCase()), "failure-" + drawn);
      if (picture.length() > pictureRoom) {
        return Drawing.none(Omission.PAGE_TOO_LARGE);
      }
      pictureRoom -= picture.length();
      boolean oneOfSeveral = check.cases() > 1 && picture.length() > 0;
      return new Drawing(picture, oneOfSeveral ? check.defaultCase() : 0, Omission.NONE);
    } catch (InputException e) {
      return Drawing.none(Omission.ILLEGAL_INPUT);
    }
  }

  private InputSource fetch(@Nullable Text text, String name) throws IOException {
    return text == null
        ? InputSource.of(name, new byte[0])
        : InputSource.of(texts.save(text, folder.resolve(name)));
  }

  @Override
  public void close() throws IOException {
    PathUtils.delete(folder);
  }
}
