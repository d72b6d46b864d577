package casestream.pipeline.publish;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.BatchKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BacklogTest {
  private static final long MILLI = 1_000_000;
  private static final List<List<Integer>> ONE_THREAD = List.of(List.of(0, 1));

  private final Backlog backlog = new Backlog(4, 0);
  private int sequence;

  private BatchKey send(String work, long cases, int partition, long now) {
    BatchKey key = new BatchKey("r", "programs", sequence++);
    backlog.add(new Backlog.Sent(key, work, cases, partition, now));
    return key;
  }

  private void time(String work, long millisPerCase) {
    backlog.answer(send(work, 1, 0, 0), 1, millisPerCase * MILLI, 0);
  }

  @Example
  void aThreadGetsOneBatchOfWorkThatWasNeverTimed() {
    time("quick", 1);
    send("unknown", 1, 1, 0);
    assertThat(backlog.casesPerBatch("unknown")).isEmpty();
    assertThat(backlog.partitionWithRoom(ONE_THREAD, 60_000 * MILLI)).isEmpty();
  }

  @Example
  void aBatchTakesHalfASecondButHasAtLeastOneCase() {
    time("quick", 10);
    time("slow", 3_000);
    assertThat(backlog.casesPerBatch("quick")).hasValue(50);
    assertThat(backlog.casesPerBatch("slow")).hasValue(1);
  }

  @Example
  void aFirstBatchThatIncludedABuildIsSoonForgotten() {
    time("p", 5_000);
    IntStream.range(0, 15).forEach(n -> time("p", 100));
    assertThat(backlog.casesPerBatch("p")).hasValue(4);
  }

  @Example
  void theNextSlowCaseIsSentShortlyBeforeTheThreadNeedsIt() {
    time("slow", 10_000);
    send("slow", 1, 0, 0);
    assertThat(backlog.partitionWithRoom(ONE_THREAD, 8_900 * MILLI)).isEmpty();
    assertThat(backlog.partitionWithRoom(ONE_THREAD, 9_100 * MILLI)).hasValue(1);
  }

  @Example
  void quickBatchesAreLimitedByNumberInCaseTheyTurnOutSlow() {
    time("quick", 1);
    IntStream.range(0, 3).forEach(n -> send("quick", 1, 0, 0));
    assertThat(backlog.partitionWithRoom(ONE_THREAD, 0)).isPresent();
    send("quick", 1, 1, 0);
    assertThat(backlog.partitionWithRoom(ONE_THREAD, 0)).isEmpty();
  }

  /** The threads have unequal numbers of partitions, and solve their batches in order. */
  @Property(seed = "1", tries = 30)
  void threadsEndTogetherAndNoneHasALongQueue(
      @ForAll @IntRange(min = 1, max = 7) int threadCount,
      @ForAll @IntRange(min = 50, max = 3_000) int caseMillis) {
    Backlog paced = new Backlog(4, 0);
    List<List<Integer>> threads =
        IntStream.range(0, threadCount)
            .mapToObj(t -> IntStream.range(0, 8).filter(p -> p % threadCount == t).boxed().toList())
            .toList();
    record Running(BatchKey key, long cases, long end) {}
    List<Running> running = new ArrayList<>();
    long[] freeAt = new long[threadCount];
    long each = caseMillis * MILLI;
    long left = 40L * threadCount;
    for (long now = 0; left > 0; now += 10 * MILLI) {
      for (Running batch : List.copyOf(running)) {
        if (batch.end <= now) {
          paced.answer(batch.key, batch.cases, batch.cases * each, now);
          running.remove(batch);
        }
      }
      OptionalInt partition = paced.partitionWithRoom(threads, now);
      if (partition.isPresent()) {
        long cases = Math.min(left, paced.casesPerBatch("p").orElse(1));
        BatchKey key = new BatchKey("r", "programs", sequence++);
        paced.add(new Backlog.Sent(key, "p", cases, partition.getAsInt(), now));
        int thread = partition.getAsInt() % threadCount;
        assertThat(freeAt[thread] - now).isLessThan(1_050 * MILLI);
        freeAt[thread] = Math.max(now, freeAt[thread]) + cases * each;
        running.add(new Running(key, cases, freeAt[thread]));
        left -= cases;
      }
    }
    long oneBatch = Math.max(each, 500 * MILLI);
    assertThat(Arrays.stream(freeAt).max().orElseThrow())
        .isLessThan(40 * each + oneBatch + 100 * MILLI);
  }
}
