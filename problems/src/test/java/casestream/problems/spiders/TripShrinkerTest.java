package casestream.problems.spiders;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.JudgeTexts;
import casestream.problems.ShrinkSteps;
import casestream.problems.api.InputLimits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TripShrinkerTest {
  private static final TravelingSpiders SPIDERS = new TravelingSpiders();
  private static final Comparator<Trip> ORDER =
      Comparator.comparingInt(Trip::n)
          .thenComparingInt(trip -> Arrays.stream(coordinates(trip)).sum())
          .thenComparing(TripShrinkerTest::coordinates, Arrays::compare);

  @Property(tries = 300, seed = "1")
  void everyStepIsLegalSmallerAndInTheSameRelation(@ForAll long seed, @ForAll InputLimits limits) {
    Trip trip = ShrinkSteps.generated(SPIDERS, seed, limits);
    assertThat(ShrinkSteps.checkedSteps(SPIDERS, trip, limits, ORDER))
        .hasSizeLessThan(200)
        .isSortedAccordingTo(ORDER)
        .allMatch(Relation.of(trip)::isKeptBy);
  }

  @Property(tries = 500, seed = "2")
  void everyRelationReachesTheSmallestCube(@ForAll long seed) {
    Trip start = ShrinkSteps.generated(SPIDERS, seed, InputLimits.STATEMENT);
    assertThat(ShrinkSteps.smallest(SPIDERS, start, InputLimits.STATEMENT, trip -> true).n())
        .isEqualTo(2);
  }

  @Test
  void faultOnLargeCubesEndsAtItsThreshold() {
    for (Trip start : JudgeTexts.generate(SPIDERS, "largest", 1, 20, InputLimits.STATEMENT)) {
      Trip least =
          ShrinkSteps.smallest(SPIDERS, start, InputLimits.STATEMENT, trip -> trip.n() > 26);
      assertThat(least.n()).isEqualTo(28);
    }
  }

  @Test
  void relationTellsFacesNeighboursAndCorners() {
    assertThat(Relation.of(new Trip(4, new Cell(3, 1, 0), new Cell(3, 0, 1))))
        .isEqualTo(new Relation(Relation.Faces.ADJACENT, true, 1, 1));
    assertThat(Relation.of(new Trip(4, new Cell(3, 3, 8), new Cell(7, 1, 8))))
        .isEqualTo(new Relation(Relation.Faces.SAME, false, 0, 2));
    assertThat(Relation.of(new Trip(1, new Cell(1, 1, 0), new Cell(1, 1, 2))))
        .isEqualTo(new Relation(Relation.Faces.OPPOSITE, false, 2, 2));
  }

  private static int[] coordinates(Trip trip) {
    return Stream.of(trip.start(), trip.end())
        .flatMapToInt(cell -> IntStream.of(cell.x(), cell.y(), cell.z()))
        .toArray();
  }
}
