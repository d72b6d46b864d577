package casestream.pages.report;

import static casestream.pipeline.messages.Quantities.time;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A histogram of running times on a logarithmic scale. */
public final class TimeSpread {
  /** In microseconds: 1, 2 and 5 times each power of ten, from 0.1 ms to 5,000 s. */
  private static final long[] EDGES =
      LongStream.iterate(100, power -> power * 10)
          .limit(8)
          .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
          .toArray();

  private final long[] counts = new long[EDGES.length + 1];
  private final LongSummaryStatistics all = new LongSummaryStatistics();

  /** One range of times, and how many fell into it. */
  public record Row(String range, Bar bar) {}

  void add(long micros) {
    counts[bucket(micros)]++;
    all.accept(micros);
  }

  private static int bucket(long micros) {
    int found = Arrays.binarySearch(EDGES, micros);
    return found < 0 ? -found - 1 : found + 1;
  }

  /** The least, the mean and the most, in microseconds. */
  public LongSummaryStatistics statistics() {
    return all;
  }

  /** From the range of the least time to that of the most; none if no time was added. */
  public List<Row> rows() {
    long most = Arrays.stream(counts).max().orElseThrow();
    return IntStream.rangeClosed(bucket(all.getMin()), bucket(all.getMax()))
        .mapToObj(i -> new Row(range(i), new Bar(counts[i], most, "")))
        .toList();
  }

  private static String range(int bucket) {
    if (bucket == 0) {
      return "under " + time(EDGES[0]);
    }
    return time(EDGES[bucket - 1])
        + (bucket == EDGES.length ? " or more" : " – " + time(EDGES[bucket]));
  }
}
