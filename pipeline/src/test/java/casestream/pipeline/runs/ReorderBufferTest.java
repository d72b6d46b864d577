package casestream.pipeline.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.BatchKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReorderBufferTest {
  @TempDir Path spill;

  private static BatchKey key(int sequence) {
    return new BatchKey("r", "lane", sequence);
  }

  private ReorderBuffer<String> reorder(long budget) {
    return new ReorderBuffer<>(spill, budget, bytes -> new String(bytes, UTF_8));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 60, 1_000_000})
  void givesTheFirstCopyOfEachBatchInOrderWhateverItsBudget(long budget) throws IOException {
    List<Integer> arrivals =
        new ArrayList<>(IntStream.range(0, 600).map(i -> i / 3).boxed().toList());
    Collections.shuffle(arrivals, new Random(budget));
    List<String> given = new ArrayList<>();
    try (ReorderBuffer<String> reorder = reorder(budget)) {
      for (int at = 0; at < arrivals.size(); at++) {
        BatchKey key = key(arrivals.get(at));
        if (reorder.lacks(key)) {
          reorder.put(key, "copy " + at, ("copy " + at).getBytes(UTF_8));
        }
        for (String next; (next = reorder.take(key(reorder.next("lane")))) != null; ) {
          given.add(next);
        }
      }
    }
    assertThat(given)
        .isEqualTo(IntStream.range(0, 200).mapToObj(s -> "copy " + arrivals.indexOf(s)).toList());
    assertThat(spill).isEmptyDirectory();
  }

  @Test
  void keepsWhatIsOverItsBudgetOnDisk() throws IOException {
    try (ReorderBuffer<String> reorder = reorder(10)) {
      reorder.put(key(1), "in memory", new byte[10]);
      reorder.put(key(2), "dropped", "on disk".getBytes(UTF_8));

      try (var files = Files.walk(spill)) {
        assertThat(files.filter(file -> file.getFileName().toString().startsWith("lane.")))
            .hasSize(1);
      }
      assertThat(reorder.take(key(2))).isEqualTo("on disk");
      assertThat(reorder.lacks(key(0))).isFalse();
    }
  }
}
