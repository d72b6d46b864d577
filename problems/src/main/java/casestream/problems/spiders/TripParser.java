package casestream.problems.spiders;

import casestream.problems.api.CountedCases;
import casestream.problems.api.InputLimits;
import casestream.problems.text.InputException;
import casestream.problems.text.Range;
import casestream.problems.text.Tokens;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one trip. Each rule is applied as soon as it can be, so that a fault gets its own line. */
record TripParser(Tokens input, InputLimits limits) implements CountedCases.Parser<Trip> {
  @Override
  public Trip parse() throws IOException, InputException {
    int n = input.nextInt(TripRules.size(limits));
    refuse(TripRules.sizeFault(n, limits));
    Cell start = readCell(Range.of("a coordinate of the start", 0, 2L * n));
    refuse(TripRules.cellFault("the start", start, n));
    Trip trip = new Trip(n, start, readCell(Range.of("a coordinate of the end", 0, 2L * n)));
    refuse(TripRules.endFault(trip));
    return trip;
  }

  private Cell readCell(Range range) throws IOException, InputException {
    return new Cell(input.nextInt(range), input.nextInt(range), input.nextInt(range));
  }

  private void refuse(@Nullable String fault) throws InputException {
    if (fault != null) {
      throw input.error(fault);
    }
  }
}
