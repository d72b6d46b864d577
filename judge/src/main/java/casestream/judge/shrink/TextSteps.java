package casestream.judge.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.run.Subsets;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Shrinks judge text of an unknown format. Every step drops something or brings a number nearer to
 * zero, so it ends.
 */
final class TextSteps {
  /** The result of trying a candidate. */
  enum Result {
    ILLEGAL,
    PASSES,
    FAILS
  }

  /** Validates a candidate, and tries the program on it. */
  @FunctionalInterface
  interface Oracle {
    Result ask(String candidate) throws IOException;
  }

  /**
   * Until nothing else helps, a guess is given up after this many illegal candidates with no legal
   * one.
   */
  private static final int ILLEGAL_TRIES = 4;

  /** In a text this short, every range of lines is tried with every count. */
  private static final int FEW_LINES = 24;

  private static final Pattern DECIMAL = Pattern.compile("(-?\\d+)\\.\\d+");

  private final Oracle oracle;
  private final Cancellation cancellation;
  private final Map<Long, Result> results = new HashMap<>();
  private TokenLines text;
  private boolean thorough;
  private int steps;
  private int legal;
  private int illegal;

  TextSteps(String original, Oracle oracle, Cancellation cancellation) {
    this.text = TokenLines.parse(original);
    this.oracle = oracle;
    this.cancellation = cancellation;
  }

  /** Returns the smallest failing text, which is the last that the oracle saw fail. */
  String shrink() throws IOException {
    while (true) {
      int before = steps;
      dropCounted();
      dropUncounted();
      if (thorough && text.size() <= FEW_LINES) {
        dropAnyLines();
      }
      // Numbers come last, as each costs many runs and most are about to be dropped.
      if (steps == before) {
        lowerNumbers();
      }
      if (steps == before && thorough) {
        return text.render();
      }
      thorough = steps == before;
    }
  }

  private void dropCounted() throws IOException {
    for (int line = 0; line < text.size(); line++) {
      for (int index = 0;
          index < Math.min(text.line(line).size(), Dimensions.WIDEST_HEADER);
          index++) {
        cancellation.check();
        dropAlongFirst(Dimensions.countedBy(text, new Dimension.Place(line, index)));
      }
    }
  }

  private void dropUncounted() throws IOException {
    dropAlongFirst(List.of(Dimensions.allLines(text)));
    for (int line = 0; line < text.size(); line++) {
      dropAlongFirst(Dimensions.within(text, line));
    }
  }

  /** Stops at the first guess that works, since the others describe the text as it was. */
  private void dropAlongFirst(List<Dimension> guesses) throws IOException {
    TokenLines base = text;
    int before = steps;
    for (Iterator<Dimension> rest = guesses.iterator(); rest.hasNext() && steps == before; ) {
      Dimension guess = rest.next();
      legal = 0;
      illegal = 0;
      Subsets.minimise(
          Subsets.range(0, guess.size()),
          kept -> take(guess.keep(base, kept)),
          () -> thorough || legal > 0 || illegal < ILLEGAL_TRIES);
    }
  }

  /** Covers layouts that no guess fits, such as cases with counts in the middle. */
  private void dropAnyLines() throws IOException {
    for (int length = text.size() - 1; length > 0; length--) {
      for (int from = 0; from + length <= text.size(); from++) {
        if (dropLines(from, from + length)) {
          return;
        }
      }
    }
  }

  private boolean dropLines(int from, int to) throws IOException {
    TokenLines shorter = text.withoutLines(from, to);
    for (int line = 0; line < from; line++) {
      // Trying every earlier line would be cubic, and counts stand first or close by.
      boolean likely = line < 2 || line >= from - 2;
      for (int index = 0; likely && index < Math.min(3, text.line(line).size()); index++) {
        int count = text.count(line, index);
        for (int lowered : List.of(count - 1, count - (to - from))) {
          if (lowered >= 0 && take(shorter.withToken(line, index, Integer.toString(lowered)))) {
            return true;
          }
        }
      }
    }
    return take(shorter);
  }

  private void lowerNumbers() throws IOException {
    for (int line = 0; line < text.size(); line++) {
      for (int index = 0; index < text.line(line).size(); index++) {
        Matcher decimal = DECIMAL.matcher(text.line(line).get(index));
        if (decimal.matches()) {
          roundOff(line, index, decimal);
        }
        lower(line, index, true);
        lower(line, index, false);
      }
    }
  }

  /** A validator may insist on the decimal places, so zeros are tried as well as none. */
  private void roundOff(int line, int index, Matcher decimal) throws IOException {
    String zeros = "." + "0".repeat(decimal.end() - decimal.end(1) - 1);
    for (String plainer :
        List.of(decimal.group(1), "0" + zeros, "1" + zeros, decimal.group(1) + zeros)) {
      if (plainer.equals(decimal.group()) || take(text.withToken(line, index, plainer))) {
        return;
      }
    }
  }

  /** Lowers one number or, since many faults need two equal numbers, all its copies at once. */
  private void lower(int line, int index, boolean withCopies) throws IOException {
    long value = TokenLines.integer(text.line(line).get(index)).orElse(0);
    if (value == 0 || tryValue(line, index, 0, withCopies)) {
      return;
    }
    if (value == 1 || tryValue(line, index, 1, withCopies)) {
      return;
    }
    if (-value > 0 && tryValue(line, index, -value, withCopies)) {
      value = -value;
    }
    // Halving finds a threshold; the last strides find a parity or a remainder.
    long stride = value / 2;
    while (stride != 0) {
      if (tryValue(line, index, value - stride, withCopies)) {
        value -= stride;
        stride = Math.abs(stride) < Math.abs(value / 2) ? stride : value / 2;
      } else {
        stride = Math.abs(stride) <= 4 ? stride - Long.signum(stride) : stride / 2;
      }
    }
  }

  private boolean tryValue(int line, int index, long value, boolean withCopies) throws IOException {
    String token = Long.toString(value);
    return take(
        withCopies
            ? text.withAll(line, text.line(line).get(index), token)
            : text.withToken(line, index, token));
  }

  private boolean take(TokenLines candidate) throws IOException {
    cancellation.check();
    String rendered = candidate.render();
    long key = ByteBuffer.wrap(DigestUtils.sha256(rendered.getBytes(ISO_8859_1))).getLong();
    Result result = results.get(key);
    if (result == null) {
      result = oracle.ask(rendered);
      // A text that failed is never stepped to again, which also rules out any cycle.
      results.put(key, result == Result.FAILS ? Result.PASSES : result);
    }
    illegal += result == Result.ILLEGAL ? 1 : 0;
    legal += result == Result.ILLEGAL ? 0 : 1;
    if (result == Result.FAILS) {
      text = candidate;
      steps++;
    }
    return result == Result.FAILS;
  }
}
