package casestream.problems.spiders;

import casestream.problems.api.CaseReader;
import casestream.problems.api.Cost;
import casestream.problems.api.CountedCases;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A path between two cells of a cube's surface that visits every cell once. */
public final class TravelingSpiders implements Problem<Trip, Tour> {
  /** Enough for a whole trip, and for all of a tour but its moves. */
  private static final int FIXED_RECORD_BYTES = 24;

  @Override
  public String id() {
    return "traveling-spiders";
  }

  @Override
  public String title() {
    return "Traveling Spiders (Baekjoon 8910, UVa 1696)";
  }

  @Override
  public String describe(InputLimits limits) {
    return (limits == InputLimits.STATEMENT ? "even " : "") + TripRules.size(limits).describe();
  }

  /** T and n on a line each, then a cell. */
  @Override
  public boolean hasShape(List<Integer> numbersPerLine) {
    return numbersPerLine.size() >= 3 && numbersPerLine.subList(0, 3).equals(List.of(1, 1, 3));
  }

  @Override
  public CaseReader<Trip> reader(Tokens input, InputLimits limits) {
    return new CountedCases<>(input, new TripParser(input, limits));
  }

  @Override
  public Optional<String> illegality(Trip trip, InputLimits limits) {
    return Optional.ofNullable(TripRules.fault(trip, limits));
  }

  @Override
  public Cost cost(Trip trip) {
    int n = trip.n();
    int cells = 6 * n * n;
    int lineBytes = 3 * (Integer.toString(2 * n).length() + 1);
    return new Cost(
        FIXED_RECORD_BYTES + Tour.moveBytes(n), 2 + cells * lineBytes, 2000 + 25L * cells);
  }

  @Override
  public Tour solve(Trip trip) {
    return TourPlanner.plan(trip);
  }

  /** No bound on T is known for this judge; this one keeps an output to about 3 MB. */
  @Override
  public int casesPerInput() {
    return 20;
  }

  @Override
  public void writeHeader(long cases, TextSink out) throws IOException {
    out.writeNumber(cases, '\n');
  }

  @Override
  public void writeCase(Trip trip, TextSink out) throws IOException {
    out.writeNumber(trip.n(), '\n');
    writeCell(trip.start(), out);
    writeCell(trip.end(), out);
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException before writing anything, if the tour's n, start or length is
   *     impossible
   */
  @Override
  public void writeAnswer(long number, Tour tour, TextSink out) throws IOException {
    tour.write(out);
  }

  @Override
  public Optional<OutputFault> check(long number, Trip trip, OutputTokens output)
      throws IOException {
    return PathChecker.check(trip, output);
  }

  @Override
  public List<Profile<Trip>> profiles() {
    return TripProfiles.ALL;
  }

  @Override
  public Iterable<Trip> shrink(Trip trip, InputLimits limits) {
    return TripShrinker.shrink(trip, limits);
  }

  private static void writeCell(Cell cell, TextSink out) throws IOException {
    out.writeNumber(cell.x(), ' ');
    out.writeNumber(cell.y(), ' ');
    out.writeNumber(cell.z(), '\n');
  }
}
