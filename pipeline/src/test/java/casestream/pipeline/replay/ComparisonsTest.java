package casestream.pipeline.replay;

import static casestream.avro.VerdictCode.AC;
import static casestream.avro.VerdictCode.WA;
import static casestream.stream.topics.MemoryTextStore.inline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.ZhangAnswers;
import casestream.avro.ZhangCases;
import casestream.pipeline.JudgedBatch;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.topics.MemoryTextStore;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ComparisonsTest {
  private final MemoryTextStore texts = new MemoryTextStore();
  private final ReplayChanges changes =
      new ReplayChanges("original", ReplayChanges.Compared.VERDICT);
  private final Tally next = new Tally(true);

  private VerdictComparison against(boolean keptGoing, JudgedBatch... before) {
    return new VerdictComparison(
        new EarlierVerdicts(JudgedBatch.stored(before), keptGoing), texts, changes, next);
  }

  @Test
  void verdictsArePairedByCaseNumberAndPassedOn() throws IOException {
    against(true, new JudgedBatch(0, 0).add(AC, "a").add(WA, "b").add(WA, "c"))
        .accept(new JudgedBatch(0, 1).add(AC, "b").add(WA, "other").result());

    assertThat(changes.listed()).containsExactly("f.in, case 2: WA -> AC");
    assertThat(changes.differentInputs()).isOne();
    assertThat(next.cases()).isEqualTo(2);
  }

  @Test
  void batchesPastTheFailureThatEndedTheOriginalAreNotCompared() throws IOException {
    VerdictComparison comparison =
        against(false, new JudgedBatch(0, 0).add(WA, "a"), new JudgedBatch(1, 2).add(WA, "c"));

    comparison.accept(new JudgedBatch(0, 0).add(WA, "a").add(AC, "b").result());
    comparison.accept(new JudgedBatch(1, 2).add(AC, "c").result());

    assertThat(changes.count()).isZero();
    assertThat(changes.uncompared()).isEqualTo(2);
  }

  @Test
  void outputsAreComparedByContentHoweverTheyAreStored() throws IOException {
    Text blob = texts.put("replay", "same".getBytes(UTF_8), 0);

    against(true, new JudgedBatch(0, 0).solved(inline("same")).solved(inline("this")))
        .accept(new JudgedBatch(0, 0).solved(blob).solved(inline("that")).result());

    assertThat(changes.listed()).containsExactly("f.in, case 2: the output differs");
  }

  @Test
  void theCheckerSaysWhichOfTwoAnswersIsWrong() throws IOException {
    List<FileSlice> files = List.of(new FileSlice("k.in", 0L, 3, null));
    CaseBatch cases =
        new CaseBatch(
            "r", "aunt-zhang", 0L, 1, false, files, new ZhangCases(List.of(1L, 2L, 3L)), null);
    Function<List<Integer>, ResultBatch> result =
        answers ->
            new ResultBatch(
                "r",
                "aunt-zhang",
                0L,
                1,
                files,
                Outcome.SOLVED,
                "",
                "w",
                0L,
                new ZhangAnswers(answers));
    ResultHandler ignoring =
        new ResultHandler() {
          @Override
          public void accept(ResultBatch batch) {}

          @Override
          public long cases() {
            return 0;
          }
        };

    new AnswerComparison(
            (lane, sequence) -> Optional.of(cases),
            (lane, sequence) -> Optional.of(result.apply(List.of(1, 7, 9505))),
            changes,
            ignoring)
        .accept(result.apply(List.of(1, 1330, 8)));

    assertThat(changes.listed())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("k.in, case 2: the stored answer was wrong"),
            second -> assertThat(second).startsWith("k.in, case 3: the new answer is wrong"));
  }
}
