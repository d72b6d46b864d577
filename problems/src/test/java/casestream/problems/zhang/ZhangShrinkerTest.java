package casestream.problems.zhang;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.ShrinkSteps;
import casestream.problems.api.InputLimits;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ZhangShrinkerTest {
  private static final AuntZhang ZHANG = new AuntZhang();

  @Property(tries = 200, seed = "1")
  void everyStepIsLegalAndSmaller(@ForAll long seed, @ForAll InputLimits limits) {
    long colours = ShrinkSteps.generated(ZHANG, seed, limits);
    assertThat(ShrinkSteps.checkedSteps(ZHANG, colours, limits, Long::compare))
        .hasSizeLessThan(100)
        .isSorted();
  }

  @Test
  void scatteredFaultEndsAtItsLeastK() {
    assertThat(
            ShrinkSteps.smallest(
                ZHANG, 100L, InputLimits.STATEMENT, Set.of(37L, 83L, 100L)::contains))
        .isEqualTo(37);
  }

  @Test
  void overflowEndsAtItsThreshold() {
    assertThat(
            ShrinkSteps.smallest(ZHANG, 1L << 59, InputLimits.RELAXED, k -> k > Integer.MAX_VALUE))
        .isEqualTo(1L << 31);
  }

  @Test
  void faultOnMultiplesOfTheModulusEndsAtTheModulus() {
    assertThat(ShrinkSteps.smallest(ZHANG, 10007L << 30, InputLimits.RELAXED, k -> k % 10007 == 0))
        .isEqualTo(10007);
  }
}
