package casestream.problems.spiders;

import static casestream.problems.api.InputLimits.RELAXED;
import static casestream.problems.api.InputLimits.STATEMENT;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import casestream.problems.JudgeTexts;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TravelingSpidersTest {
  private static final TravelingSpiders SPIDERS = new TravelingSpiders();
  private static final Cell FLOOR = new Cell(1, 1, 0);

  /** Sizes up to 5 already lead to every box that any cube shrinks to. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void everyOrderedPairOfASmallCubeIsSolved(int n) throws Exception {
    List<Cell> cells = cells(n);
    assertThat(cells).hasSize(6 * n * n);
    for (Cell start : cells) {
      for (Cell end : cells) {
        if (!start.equals(end)) {
          assertSolved(new Trip(n, start, end));
        }
      }
    }
  }

  @Test
  void seededTripsOnLargerCubesAreSolved() throws Exception {
    List<Trip> trips = new ArrayList<>(generate("mixed"));
    trips.addAll(generate("uniform"));
    trips.addAll(JudgeTexts.generate(SPIDERS, "uniform", 1, 40, RELAXED));
    trips.add(new Trip(500, new Cell(1000, 331, 999), new Cell(17, 0, 501)));
    for (Trip trip : trips) {
      assertSolved(trip);
    }
  }

  /** The moves are 3, 1, 0, 1 and 2, worked out from the format's description. */
  @Test
  void movesKeepTheirMeaningOnTheWire() throws Exception {
    Tour tour = new Tour(1, FLOOR, new byte[] {0b01_00_01_11, 0b10});
    assertThat(new String(text(tour), US_ASCII))
        .isEqualTo("1\n1 1 0\n1 0 1\n1 1 0\n2 1 1\n1 0 1\n2 1 1\n");
  }

  @Test
  void malformedTourIsRefused() {
    for (Tour tour :
        List.of(
            new Tour(0, FLOOR, new byte[0]),
            new Tour(Integer.MAX_VALUE, FLOOR, new byte[2]),
            new Tour(1, new Cell(1, 1, 1), new byte[2]),
            new Tour(1, FLOOR, new byte[1]),
            new Tour(1, FLOOR, new byte[3]))) {
      assertThatIllegalArgumentException().isThrownBy(() -> text(tour));
    }
  }

  @Test
  void malformedTripFromAnotherProducerIsIllegal() {
    assertThat(
            List.of(
                new Trip(-1, FLOOR, new Cell(1, 0, 1)),
                new Trip(501, FLOOR, new Cell(1, 0, 1)),
                new Trip(2, FLOOR, FLOOR),
                new Trip(2, new Cell(-1, 1, 0), FLOOR),
                new Trip(2, FLOOR, new Cell(5, 1, 0)),
                new Trip(2, FLOOR, new Cell(0, 0, 1))))
        .allMatch(trip -> SPIDERS.illegality(trip, RELAXED).isPresent());
  }

  @Test
  void profilesHitWhatTheyName() {
    assertThat(generate("tiny")).allMatch(trip -> trip.n() == 2);
    assertThat(generate("largest")).allMatch(trip -> trip.n() == 50);
    assertThat(generate("adjacent")).allMatch(t -> gaps(t).map(gap -> gap * gap).sum() == 4);
    assertThat(generate("across-edge")).allMatch(t -> gaps(t).map(gap -> gap * gap).sum() == 2);
    assertThat(generate("opposite-faces")).allMatch(t -> gaps(t).anyMatch(gap -> gap == 2 * t.n()));
    assertThat(generate("corner"))
        .allMatch(t -> atCorner(t.start(), t.n()) && atCorner(t.end(), t.n()));
    assertThat(generate("mixed").stream().filter(trip -> trip.n() <= 10).count())
        .isGreaterThan(200);
  }

  private static IntStream gaps(Trip trip) {
    Cell a = trip.start();
    Cell b = trip.end();
    return IntStream.of(a.x() - b.x(), a.y() - b.y(), a.z() - b.z()).map(Math::abs);
  }

  private static boolean atCorner(Cell cell, int n) {
    return IntStream.of(cell.x(), cell.y(), cell.z()).allMatch(c -> c <= 1 || c >= 2 * n - 1);
  }

  private static List<Trip> generate(String profile) {
    return JudgeTexts.generate(SPIDERS, profile, 1, 300, STATEMENT);
  }

  private static List<Cell> cells(int n) {
    List<Cell> cells = new ArrayList<>();
    for (int face : new int[] {0, 2 * n}) {
      for (int a = 1; a < 2 * n; a += 2) {
        for (int b = 1; b < 2 * n; b += 2) {
          cells.addAll(List.of(new Cell(face, a, b), new Cell(a, face, b), new Cell(a, b, face)));
        }
      }
    }
    return cells;
  }

  private static void assertSolved(Trip trip) throws IOException {
    OutputTokens output = new OutputTokens(new ByteArrayInputStream(text(SPIDERS.solve(trip))));
    assertThat(SPIDERS.check(1, trip, output)).as("%s", trip).isEmpty();
    assertThat(output.advance()).isFalse();
  }

  private static byte[] text(Tour tour) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TextSink sink = new TextSink(out);
    SPIDERS.writeAnswer(1, tour, sink);
    sink.flush();
    return out.toByteArray();
  }
}
