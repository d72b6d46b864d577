package casestream.pipeline.prune;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.Topics;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class PrunePlanTest {
  private static final TopicPartition FIRST = new TopicPartition(Topics.CASES, 0);
  private static final TopicPartition SECOND = new TopicPartition(Topics.CASES, 1);
  private static final Map<TopicPartition, PrunePlan.Extent> HELD =
      Map.of(FIRST, new PrunePlan.Extent(10, 20, 1_000), SECOND, new PrunePlan.Extent(0, 4, 400));

  @Test
  void withNothingKeptEveryPartitionIsCutAtItsEnd() {
    assertThat(PrunePlan.of(List.of("a"), List.of(), HELD))
        .isEqualTo(new PrunePlan(List.of("a"), Map.of(FIRST, 20L, SECOND, 4L), 14, 1_400));
  }

  @Test
  void eachPartitionIsCutWhereTheEarliestKeptRunBeginsInIt() {
    PrunePlan plan =
        PrunePlan.of(
            List.of("a"),
            List.of(Map.of(FIRST, 13L, SECOND, 3L), Map.of(FIRST, 18L, SECOND, 1L)),
            HELD);

    assertThat(plan.cuts()).isEqualTo(Map.of(FIRST, 13L, SECOND, 1L));
    assertThat(plan.bytes()).isEqualTo(300 + 100);
  }

  @Test
  void aRunThatIsOpenedWhileThePlanIsMadeMovesNoCutPastTheEnds() {
    assertThat(PrunePlan.of(List.of(), List.of(Map.of(FIRST, 99L, SECOND, 99L)), HELD).cuts())
        .isEqualTo(Map.of(FIRST, 20L, SECOND, 4L));
  }

  @Test
  void recordsThatAnEarlierPruneLeftAreCutAlsoWhereTheirSizeIsUnknown() {
    assertThat(
            PrunePlan.of(List.of(), List.of(), Map.of(FIRST, new PrunePlan.Extent(10, 20, 0)))
                .isEmpty())
        .isFalse();
  }

  @Test
  void aPlanIsEmptyOnlyIfItNeitherDeletesARunNorFreesBytes() {
    List<Map<TopicPartition, Long>> keepsAll = List.of(Map.of(FIRST, 5L, SECOND, 0L));

    assertThat(PrunePlan.of(List.of(), keepsAll, HELD).isEmpty()).isTrue();
    assertThat(PrunePlan.of(List.of("a"), keepsAll, HELD).isEmpty()).isFalse();
    assertThat(PrunePlan.of(List.of(), List.of(), HELD).isEmpty()).isFalse();
  }
}
