package casestream.judge.spec;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.spec.input.Measure;
import org.junit.jupiter.api.Test;

class ReferenceReachTest {
  private final ReferenceReach reach = new ReferenceReach(ofSeconds(2), false);

  @Test
  void afterAnOverrunLargerInputsAreSkippedAndSmallerOnesGetLessTime() {
    reach.finished(ofMillis(20), true);
    reach.overran(new Measure(5_000, 5_000, 9), ofSeconds(2));

    assertThat(reach.budgetFor(new Measure(9_000, 9_000, 4))).isEmpty();
    assertThat(reach.budgetFor(new Measure(1_000, 1_000, 9))).hasValue(ofMillis(500));
    assertThat(reach.budgetFor(new Measure(9_000, 300, 9))).as("many short tests").isPresent();
  }

  @Test
  void aBudgetThatTheUserChoseStays() {
    ReferenceReach fixed = new ReferenceReach(ofSeconds(9), true);
    fixed.finished(ofMillis(20), true);
    fixed.overran(new Measure(5_000, 5_000, 9), ofSeconds(9));

    assertThat(fixed.budgetFor(new Measure(10, 10, 9))).hasValue(ofSeconds(9));
  }

  @Test
  void shortInputsWithLargeNumbersAreStillTriedWhileThatWastesLittle() {
    Measure large = new Measure(3, 0, 18);
    reach.finished(ofMillis(20), true);
    reach.overran(large, ofSeconds(2));

    assertThat(reach.budgetFor(new Measure(30, 29, 2))).hasValue(ofMillis(500));
    assertThat(reach.budgetFor(large)).hasValue(ofMillis(70));
    reach.overran(large, ofMillis(70));
    assertThat(reach.budgetFor(large)).isEmpty();
  }
}
