package casestream.problems.spiders;

import casestream.problems.api.InputLimits;
import casestream.problems.text.Range;
import org.jspecify.annotations.Nullable;

/** What makes a trip legal. The methods take any values, and name a fault or return null. */
final class TripRules {
  private static final Range SIZE = new Range("n", 2, 50, 1, 500);
  private static final Range RELAXED_SIZE = SIZE.relaxed();

  private TripRules() {}

  static Range size(InputLimits limits) {
    return limits == InputLimits.RELAXED ? RELAXED_SIZE : SIZE;
  }

  static @Nullable String fault(Trip trip, InputLimits limits) {
    String fault = sizeFault(trip.n(), limits);
    if (fault == null) {
      fault = cellFault("the start", trip.start(), trip.n());
    }
    return fault != null ? fault : endFault(trip);
  }

  static @Nullable String sizeFault(int n, InputLimits limits) {
    if (!size(limits).contains(n)) {
      return size(limits).refusal(n);
    }
    return limits == InputLimits.STATEMENT && n % 2 != 0
        ? "expected an even n, but found " + n + " (--relaxed allows it)"
        : null;
  }

  static @Nullable String endFault(Trip trip) {
    Cell start = trip.start();
    Cell end = trip.end();
    // The record's own equals costs tens of milliseconds to link, which a short run would notice.
    if (start.x() == end.x() && start.y() == end.y() && start.z() == end.z()) {
      return "expected two different cells, but the start and the end are the same cell, " + end;
    }
    return cellFault("the end", end, trip.n());
  }

  static @Nullable String cellFault(String which, Cell cell, int n) {
    int onFace = 0;
    int odd = 0;
    for (int coordinate : new int[] {cell.x(), cell.y(), cell.z()}) {
      if (coordinate == 0 || coordinate == 2 * n) {
        onFace++;
      } else if (coordinate > 0 && coordinate < 2 * n && coordinate % 2 == 1) {
        odd++;
      }
    }
    if (onFace == 1 && odd == 2) {
      return null;
    }
    return ("expected %s at the centre of a cell on the surface"
            + " (one coordinate 0 or %s, the others odd and between), but found %s")
        .formatted(which, 2 * n, cell);
  }
}
