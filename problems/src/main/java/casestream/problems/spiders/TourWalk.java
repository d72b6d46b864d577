package casestream.problems.spiders;

import casestream.problems.text.TextSink;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Follows a well-formed tour's moves and prints the cells. This loop is behind gigabytes of output,
 * so a centre is one int, packed as {@link Box} packs layers, and a coordinate is one store.
 */
final class TourWalk {
  private static final int BLOCK_CELLS = 256;
  private static final int LONGEST_LINE = 15;
  private static final int LENGTH_SHIFT = 56;
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** A coordinate's digits and a space from the lowest byte up, and their count in the highest. */
  private static final long[] TEXT = new long[Box.unit(1)];

  /** By four times the face's axis plus the move: what the move adds to a centre, and its axis. */
  private static final int[] STRIDE = new int[12];

  private static final int[] AXIS = new int[12];

  static {
    for (int coordinate = 0; coordinate < TEXT.length; coordinate++) {
      long text = ' ';
      long length = 1;
      for (int rest = coordinate; rest > 0 || length == 1; rest /= 10) {
        text = (text << 8) | ('0' + rest % 10);
        length++;
      }
      TEXT[coordinate] = text | (length << LENGTH_SHIFT);
    }
    for (int step = 0; step < STRIDE.length; step++) {
      AXIS[step] = Tour.axisOfMove(step / 4, step % 4);
      STRIDE[step] = (step % 2 == 0 ? 2 : -2) * Box.unit(AXIS[step]);
    }
  }

  private final byte[] moves;
  private final int far;
  private final int moveCount;
  private int centre;
  private int face;

  TourWalk(Tour tour) {
    Cell start = tour.start();
    moves = tour.moves();
    far = 2 * tour.n();
    moveCount = 6 * tour.n() * tour.n() - 1;
    centre = start.x() * Box.unit(0) + start.y() * Box.unit(1) + start.z() * Box.unit(2);
    face = start.x() % 2 == 0 ? 0 : start.y() % 2 == 0 ? 1 : 2;
  }

  /** Writes every cell, the start included, on a line of its own. */
  void write(TextSink out) throws IOException {
    byte[] block = new byte[LONGEST_LINE * Math.min(BLOCK_CELLS, moveCount) + Long.BYTES];
    out.write(block, putLine(centre, block, 0));
    for (int first = 0; first < moveCount; first += BLOCK_CELLS) {
      out.write(block, walk(first, Math.min(first + BLOCK_CELLS, moveCount), block));
    }
  }

  private int walk(int fromMove, int toMove, byte[] block) {
    int here = centre;
    int length = 0;
    for (int index = fromMove; index < toMove; index++) {
      int step = 4 * face + ((moves[index >> 2] >> (2 * (index & 3))) & 3);
      int reached = here + STRIDE[step];
      // A coordinate of -1 wraps to the largest that its bits hold, so one test finds both edges.
      if (Box.layer(reached, AXIS[step]) > far) {
        int inward = Box.layer(here, face) == 0 ? Box.unit(face) : -Box.unit(face);
        reached = here + STRIDE[step] / 2 + inward;
        face = AXIS[step];
      }
      here = reached;
      length = putLine(here, block, length);
    }
    centre = here;
    return length;
  }

  private static int putLine(int centre, byte[] block, int index) {
    int end = put(Box.layer(centre, 0), block, index);
    end = put(Box.layer(centre, 1), block, end);
    end = put(Box.layer(centre, 2), block, end);
    block[end - 1] = '\n';
    return end;
  }

  private static int put(int coordinate, byte[] block, int index) {
    long text = TEXT[coordinate];
    EIGHT_BYTES.set(block, index, text);
    return index + (int) (text >>> LENGTH_SHIFT);
  }
}
