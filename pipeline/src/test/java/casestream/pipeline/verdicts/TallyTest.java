package casestream.pipeline.verdicts;

import static casestream.avro.VerdictCode.AC;
import static casestream.avro.VerdictCode.JE;
import static casestream.avro.VerdictCode.RTE;
import static casestream.avro.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.pipeline.JudgedBatch;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.UnfinishedException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TallyTest {
  private final Tally tally = new Tally(true);

  @Test
  void countsAcrossBatchesAndFindsTheSlowestCase() {
    tally.accept(new JudgedBatch(0, 0).add(AC, "a").add(WA, "b").result());
    tally.accept(new JudgedBatch(1, 2).add(AC, "a").add(AC, "x".repeat(2_048)).result());

    assertThat(tally.describe())
        .isEqualTo("judged 4 cases: 3 AC, 1 WA; slowest 2.0 ms (case 4); peak memory 2.0 MiB");
    assertThat(tally.hashedInputs()).isEqualTo(4);
    assertThat(tally.distinctInputs()).isEqualTo(3);
  }

  @Test
  void keepsTheThreeSmallestFailuresOfEachVerdictInTheOrderOfTheRun() {
    tally.accept(
        new JudgedBatch(0, 0).add(WA, "333").add(WA, "55555").add(RTE, "999999999").result());
    tally.accept(new JudgedBatch(1, 3).add(WA, "4444").add(WA, "22").add(WA, "1").result());

    assertThat(tally.failures())
        .map(kept -> kept.failure().getNumbers().get(0))
        .containsExactly(1L, 3L, 5L, 6L);
  }

  @Test
  void isSatisfiedByAFailureOnlyIfItIsNotToKeepGoing() {
    Tally stopping = new Tally(false);
    stopping.accept(new JudgedBatch(0, 0).add(AC, "").result());
    assertThat(stopping.isSatisfied()).isFalse();

    ResultBatch failed = new JudgedBatch(1, 1).add(WA, "").result();
    stopping.accept(failed);
    tally.accept(failed);
    assertThat(stopping.isSatisfied()).isTrue();
    assertThat(tally.isSatisfied()).isFalse();
  }

  @Test
  void aFaultOfTheJuryIsWorseThanAWrongAnswer() {
    List<Severity> severities = new ArrayList<>();
    for (VerdictCode verdict : List.of(AC, WA, JE, AC)) {
      tally.accept(new JudgedBatch(severities.size(), severities.size()).add(verdict, "").result());
      severities.add(tally.severity());
    }

    assertThat(severities)
        .containsExactly(
            Severity.NONE, Severity.FOUND_WRONG, Severity.UNFINISHED, Severity.UNFINISHED);
  }

  @Test
  void aBatchWithoutVerdictsEndsTheRunAndSaysWhy() {
    ResultBatch refused =
        new ResultBatch(
            "r", "programs", 7L, null, List.of(), Outcome.UNSUPPORTED, "no gcc", "w", 0L, null);

    assertThatThrownBy(() -> tally.accept(refused))
        .isInstanceOf(UnfinishedException.class)
        .hasMessageStartingWith("batch 7 of programs, on worker w: unsupported: no gcc");
  }
}
