package casestream.pages.cube;

import casestream.problems.spiders.Cell;
import casestream.problems.spiders.Trip;
import casestream.problems.text.OutputTokens;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that an answer names. The checker stops at the first fault; this reads on, to find the
 * cells that are missed.
 *
 * @param cells at most 6n², in order; null for a point that is no cell
 * @param legal how many of them come before the first fault
 * @param named by {@link CubeNet#index}
 */
public record PrintedPath(List<@Nullable Cell> cells, int legal, BitSet named) {

  static PrintedPath read(Trip trip, OutputTokens answer) throws IOException {
    CubeNet net = new CubeNet(trip.n());
    List<@Nullable Cell> cells = new ArrayList<>();
    BitSet named = new BitSet();
    int legal = 0;
    Cell before = null;
    boolean claimsPath = answer.nextNumber() == 1;
    while (claimsPath && cells.size() < net.cells()) {
      long x = answer.nextNumber();
      long y = answer.nextNumber();
      long z = answer.nextNumber();
      Cell cell = cellAt(net, x, y, z);
      if (cell != null) {
        int index = net.index(net.place(cell));
        boolean follows = before == null ? cell.equals(trip.start()) : net.adjoin(before, cell);
        boolean endsWell = cells.size() < net.cells() - 1 || cell.equals(trip.end());
        if (legal == cells.size() && follows && endsWell && !named.get(index)) {
          legal++;
        }
        named.set(index);
      }
      cells.add(cell);
      before = cell;
    }
    return new PrintedPath(cells, legal, named);
  }

  private static @Nullable Cell cellAt(CubeNet net, long x, long y, long z) {
    if (Math.min(x, Math.min(y, z)) < 0 || Math.max(x, Math.max(y, z)) > net.side()) {
      return null;
    }
    Cell cell = new Cell((int) x, (int) y, (int) z);
    return net.faceOf(cell) == null ? null : cell;
  }

  /** The cell at a position from 0; null if the answer has none there. */
  @Nullable Cell at(int position) {
    return position < 0 || position >= cells.size() ? null : cells.get(position);
  }
}
