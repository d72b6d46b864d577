package casestream.pipeline.runs;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class StoredCutsTest {
  private static final int MOST = 9;

  @Property(seed = "1", tries = 300)
  void missingBatchesFillTheGapsExactly(
      @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = MOST) Integer> sizes,
      @ForAll long lostBits) {
    StoredCuts cuts = new StoredCuts();
    Map<Integer, Long> starts = new HashMap<>();
    long total = 0;
    for (int sequence = 0; sequence < sizes.size(); sequence++) {
      if ((lostBits >> sequence & 1) == 0 || sequence == sizes.size() - 1) {
        cuts.add(sequence, new FileSlice("f", total, sizes.get(sequence), null));
        starts.put(sequence, total);
      }
      total += sizes.get(sequence);
    }

    long offset = 0;
    for (int sequence = 0; sequence < sizes.size(); sequence++) {
      assertThat(offset).isEqualTo(starts.getOrDefault(sequence, offset));
      int size = Math.min(MOST, cuts.mostCases(sequence, offset).orElseThrow());
      assertThat(size).isPositive();
      offset += size;
    }
    assertThat(offset).isEqualTo(total);
    assertThat(cuts.mostCases(sizes.size(), offset)).isEmpty();
  }

  @Example
  void aFileThatWasEndedGetsNoMoreCasesAndAnyOtherGetsAtLeastOne() {
    StoredCuts cuts = new StoredCuts();
    cuts.add(0, new FileSlice("f", 0L, 3, null));
    assertThat(cuts.hasCase(3)).contains(true);
    assertThat(cuts.hasCase(4)).isEmpty();

    cuts.add(1, new FileSlice("f", 3L, 2, new FileEnd(5L, null)));
    assertThat(cuts.hasCase(4)).contains(true);
    assertThat(cuts.hasCase(5)).contains(false);
  }
}
