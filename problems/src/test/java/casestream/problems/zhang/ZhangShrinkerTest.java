package casestream.problems.zhang;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.Limits;
import casestream.problems.Shrinking;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ZhangShrinkerTest {
  private static final AuntZhang ZHANG = new AuntZhang();

  @Property(tries = 200, seed = "1")
  void everyStepIsLegalAndSmaller(@ForAll long seed, @ForAll Limits limits) {
    long colours = Shrinking.generated(ZHANG, seed, limits);
    assertThat(Shrinking.checkedSteps(ZHANG, colours, limits, Long::compare))
        .hasSizeLessThan(100)
        .isSorted();
  }

  @Test
  void scatteredFaultEndsAtItsLeastK() {
    assertThat(Shrinking.smallest(ZHANG, 100L, Limits.STATEMENT, Set.of(37L, 83L, 100L)::contains))
        .isEqualTo(37);
  }

  @Test
  void overflowEndsAtItsThreshold() {
    assertThat(Shrinking.smallest(ZHANG, 1L << 59, Limits.RELAXED, k -> k > Integer.MAX_VALUE))
        .isEqualTo(1L << 31);
  }

  @Test
  void faultOnMultiplesOfTheModulusEndsAtTheModulus() {
    assertThat(Shrinking.smallest(ZHANG, 10007L << 30, Limits.RELAXED, k -> k % 10007 == 0))
        .isEqualTo(10007);
  }
}
