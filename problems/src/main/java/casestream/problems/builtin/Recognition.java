package casestream.problems.builtin;

import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Tells which problem an input belongs to. */
public final class Recognition {
  private static final int SHAPE_LINES = 4;

  private Recognition() {}

  /**
   * The only problem whose layout the first lines have or, failing that, the only one whose reader
   * accepts the whole input. In the first event the input may still hold errors. The source may be
   * opened several times.
   */
  public static Problem<?, ?> recognise(InputSource source, InputLimits limits)
      throws IOException, InputException {
    List<Problem<?, ?>> shaped = byShape(source);
    if (shaped.size() == 1) {
      return shaped.get(0);
    }
    List<Problem<?, ?>> accepting = new ArrayList<>();
    for (Problem<?, ?> problem : Problems.all()) {
      if (accepts(problem, source, limits)) {
        accepting.add(problem);
      }
    }
    if (accepting.size() == 1) {
      return accepting.get(0);
    }
    throw refusal(source, accepting);
  }

  private static List<Problem<?, ?>> byShape(InputSource source)
      throws IOException, InputException {
    List<Problem<?, ?>> shaped = new ArrayList<>();
    try (Tokens input = openQuietly(source)) {
      List<Integer> shape = input.numbersPerLine(SHAPE_LINES);
      for (Problem<?, ?> problem : Problems.all()) {
        if (problem.hasShape(shape)) {
          shaped.add(problem);
        }
      }
    }
    return shaped;
  }

  private static boolean accepts(Problem<?, ?> problem, InputSource source, InputLimits limits)
      throws IOException {
    try (Tokens input = openQuietly(source)) {
      CaseReader<?> cases = problem.reader(input, limits);
      while (cases.next() != null) {
        // Only whether the reader reaches the end matters.
      }
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  /** Naming the problem cannot mend an empty input or a word, so those causes come first. */
  private static InputException refusal(InputSource source, List<Problem<?, ?>> accepting)
      throws IOException, InputException {
    try (Tokens input = openQuietly(source)) {
      input.skipNumber();
      String fits =
          accepting.isEmpty()
              ? "none of them"
              : String.join(" and ", accepting.stream().map(Problem::id).toList());
      InputException unrecognised =
          input.error(
              "expected the input of one built-in problem, but found one that fits "
                  + fits
                  + "; name the problem with --problem");
      while (!input.atEnd()) {
        input.skipNumber();
      }
      return unrecognised;
    }
  }

  /** The caller reads the input afterwards, and gets its warnings then. */
  private static Tokens openQuietly(InputSource source) throws IOException {
    return Tokens.open(source, warning -> {});
  }
}
