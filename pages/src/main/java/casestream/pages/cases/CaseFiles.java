package casestream.pages.cases;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import casestream.pages.picture.Picture;
import casestream.pipeline.encoding.SavedOutput;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An input of a built-in problem, and perhaps an output. Neither is ever held whole. */
public record CaseFiles<C, A>(
    Problem<C, A> problem, InputLimits limits, InputSource input, @Nullable InputSource output) {

  /** One case, its right answer, and the words of the output that answer it. */
  public record Chosen<C>(long number, C testCase, InputSource expected, Listing.Span span) {}

  Tokens tokens() throws IOException {
    return Tokens.open(input, warning -> {});
  }

  InputStream openOutput() throws IOException {
    return output == null ? InputStream.nullInputStream() : output.open();
  }

  /** Finds a case that the input is known to have. Each answer before it is passed by its words. */
  public Chosen<C> choose(long number) throws IOException, InputException {
    try (Tokens tokens = tokens();
        InputStream printed = openOutput()) {
      CaseReader<C> reader = problem.reader(tokens, limits);
      OutputTokens answers = SavedOutput.words(printed);
      long skipped = 0;
      for (long earlier = 1; earlier < number; earlier++) {
        C testCase = Objects.requireNonNull(reader.next());
        if (output != null) {
          skipped += Pictures.of(testCase).skip(answers, words(solve(earlier, testCase)));
        }
      }
      C testCase = Objects.requireNonNull(reader.next());
      byte[] expected = solve(number, testCase);
      long words = Pictures.of(testCase).skip(answers, words(expected));
      // Whatever follows the last answer is shown with it.
      boolean last = reader.next() == null;
      return new Chosen<>(
          number,
          testCase,
          InputSource.of("expected", expected),
          new Listing.Span(skipped, last ? Long.MAX_VALUE : words));
    }
  }

  /** What the checker finds in the chosen case alone. */
  Optional<OutputFault> check(Chosen<C> chosen) throws IOException {
    try (InputStream printed = openOutput()) {
      return problem.check(chosen.number, chosen.testCase, answerTo(chosen, printed));
    }
  }

  /** Draws the chosen case with the output's answer, or with the right one if there is none. */
  public Html draw(Chosen<C> chosen, String id) throws IOException {
    try (InputStream printed = output == null ? chosen.expected.open() : output.open()) {
      return Pictures.of(chosen.testCase).draw(answerTo(chosen, printed), output != null, id);
    }
  }

  /** A whole input that holds only the chosen case. */
  byte[] text(Chosen<C> chosen) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    JudgeFormat.writeInput(problem, List.of(chosen.testCase), new TextSink(bytes));
    return bytes.toByteArray();
  }

  private OutputTokens answerTo(Chosen<C> chosen, InputStream printed) throws IOException {
    OutputTokens answer = SavedOutput.words(printed);
    Picture.advance(answer, chosen.span.skipped());
    return answer;
  }

  private byte[] solve(long number, C testCase) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextSink sink = new TextSink(bytes);
    problem.writeAnswer(number, problem.solve(testCase), sink);
    sink.flush();
    return bytes.toByteArray();
  }

  private static long words(byte[] answer) {
    long words = 0;
    for (int i = 0; i < answer.length; i++) {
      words += answer[i] > ' ' && (i == 0 || answer[i - 1] <= ' ') ? 1 : 0;
    }
    return words;
  }
}
