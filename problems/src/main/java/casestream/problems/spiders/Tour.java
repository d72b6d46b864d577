package casestream.problems.spiders;

import casestream.problems.api.InputLimits;
import casestream.problems.text.TextSink;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A path over all 6n² cells, as its first cell and 6n² - 1 moves.
 *
 * <p>The moves are a frozen wire format. Move i is the two bits from bit {@code 2 * (i % 4)} of
 * byte {@code i / 4}. On a face whose fixed axis is a (x is 0, y is 1, z is 2), the high bit picks
 * the axis {@code (a + 1) % 3} if clear and {@code (a + 2) % 3} if set; the low bit is clear for
 * increasing and set for decreasing. A step past the face's edge lands on the adjoining cell of the
 * next face.
 *
 * @param n the cells along an edge of the cube
 * @param start the first cell
 * @param moves shared, not copied, so nobody may change them
 */
@SuppressWarnings("ArrayRecordComponent") // Up to 375 kB; equality is by content, below.
public record Tour(int n, Cell start, byte[] moves) {
  /** The axis of a move, by twice the face's axis plus the move's high bit. */
  private static final int[] AXIS = {1, 2, 2, 0, 0, 1};

  static int axisOfMove(int faceAxis, int move) {
    return AXIS[2 * faceAxis + (move >> 1)];
  }

  static int moveBytes(int n) {
    return (6 * n * n - 1 + 3) / 4;
  }

  /** Writes the answer in the judge's format; nothing if this tour is malformed. */
  void write(TextSink out) throws IOException {
    requireWellFormed();
    out.writeNumber(1, '\n');
    new TourWalk(this).write(out);
  }

  private void requireWellFormed() {
    String fault = TripRules.sizeFault(n, InputLimits.RELAXED);
    if (fault == null) {
      fault = TripRules.cellFault("the start", start, n);
    }
    if (fault == null && moves.length != moveBytes(n)) {
      fault = "expected " + moveBytes(n) + " bytes of moves, but found " + moves.length;
    }
    if (fault != null) {
      throw new IllegalArgumentException("malformed tour: " + fault);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tour that
        && n == that.n
        && start.equals(that.start)
        && Arrays.equals(moves, that.moves);
  }

  @Override
  public int hashCode() {
    return Objects.hash(n, start, Arrays.hashCode(moves));
  }

  @Override
  public String toString() {
    return "Tour[n=" + n + ", start=" + start + ", " + moves.length + " bytes of moves]";
  }
}
