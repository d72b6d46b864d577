package casestream.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Cases to judge text and back, in memory. */
public final class JudgeTexts {
  private JudgeTexts() {}

  public static InputSource source(String text) {
    return InputSource.of("x.in", text.getBytes(UTF_8));
  }

  public static <C> List<C> read(Problem<C, ?> problem, InputSource source, InputLimits limits)
      throws IOException, InputException {
    List<C> cases = new ArrayList<>();
    try (Tokens input = Tokens.open(source, warning -> {})) {
      CaseReader<C> reader = problem.reader(input, limits);
      for (C next = reader.next(); next != null; next = reader.next()) {
        cases.add(next);
      }
    }
    return cases;
  }

  public static <C> String input(Problem<C, ?> problem, List<C> cases) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    JudgeFormat.writeInput(problem, cases, new TextSink(out));
    return out.toString(UTF_8);
  }

  public static <C> String output(Problem<C, ?> problem, List<C> cases)
      throws IOException, InputException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    JudgeFormat.solveAll(problem, JudgeFormat.readerOf(cases), new TextSink(out));
    return out.toString(UTF_8);
  }

  public static <C> Optional<String> fault(Problem<C, ?> problem, List<C> cases, String output)
      throws IOException, InputException {
    OutputTokens tokens = new OutputTokens(new ByteArrayInputStream(output.getBytes(UTF_8)));
    return JudgeFormat.checkAll(problem, JudgeFormat.readerOf(cases), tokens)
        .map(OutputFault::message);
  }

  public static <C> List<C> generate(
      Problem<C, ?> problem, String profile, long seed, int count, InputLimits limits) {
    Profile<C> named =
        problem.profiles().stream().filter(p -> p.name().equals(profile)).findAny().orElseThrow();
    return LongStream.range(0, count).mapToObj(i -> named.generate(seed, i, limits)).toList();
  }
}
