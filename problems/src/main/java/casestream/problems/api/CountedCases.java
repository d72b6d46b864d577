package casestream.problems.api;

import casestream.problems.text.InputException;
import casestream.problems.text.Range;
import casestream.problems.text.Tokens;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the usual layout: a count T, exactly T cases, and nothing more. */
public final class CountedCases<C> implements CaseReader<C> {
  /** Reads one case that must be there. */
  @FunctionalInterface
  public interface Parser<C> {
    C parse() throws IOException, InputException;
  }

  private static final Range COUNT = Range.of("the number of cases T", 0, Long.MAX_VALUE);
  private static final long UNREAD = -1;

  private final Tokens input;
  private final Parser<C> parser;
  private long promised = UNREAD;
  private long delivered;

  /** Reads nothing until the first case is asked for. */
  public CountedCases(Tokens input, Parser<C> parser) {
    this.input = input;
    this.parser = parser;
  }

  @Override
  public @Nullable C next() throws IOException, InputException {
    if (promised == UNREAD) {
      promised = input.next(COUNT);
    }
    if (delivered == promised) {
      if (!input.atEnd()) {
        throw input.unexpected(
            "the end of the input, as T is " + promised, ": more follows the last case");
      }
      return null;
    }
    if (input.atEnd()) {
      throw input.error(
          "expected %s %s, as T is %s, but the input ends early, after %s"
              .formatted(promised, promised == 1 ? "case" : "cases", promised, delivered));
    }
    delivered++;
    return parser.parse();
  }
}
