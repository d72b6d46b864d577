package casestream.cli.pages;

import static casestream.cli.console.Quantities.number;
import static casestream.cli.console.Quantities.time;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/** A histogram of running times on a logarithmic scale. */
final class TimeSpread {
  /** In microseconds: 1, 2 and 5 times each power of ten, from 0.1 ms to 5,000 s. */
  private static final long[] EDGES =
      LongStream.iterate(100, power -> power * 10)
          .limit(8)
          .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
          .toArray();

  private final long[] counts = new long[EDGES.length + 1];
  private final LongSummaryStatistics all = new LongSummaryStatistics();

  void add(long micros) {
    counts[bucket(micros)]++;
    all.accept(micros);
  }

  private static int bucket(long micros) {
    int found = Arrays.binarySearch(EDGES, micros);
    return found < 0 ? -found - 1 : found + 1;
  }

  /** Nothing if no time was added. */
  Html draw(String measured, String things) {
    if (all.getCount() == 0) {
      return new Html();
    }
    Html html =
        Html.of(
            "<section class=card><h2>Running times</h2><p class=note>{}: least {}, mean {},"
                + " most {}.</p><table class=spread><tr><th>Time<th class=n>{}<th>",
            measured,
            time(all.getMin()),
            time(Math.round(all.getAverage())),
            time(all.getMax()),
            things);
    long most = Arrays.stream(counts).max().orElseThrow();
    for (int i = bucket(all.getMin()); i <= bucket(all.getMax()); i++) {
      html.add(
          "<tr><td>{}<td class=n>{}{}",
          range(i),
          number(counts[i]),
          Bars.cell(counts[i], most, ""));
    }
    return html.add("</table></section>");
  }

  private static String range(int bucket) {
    if (bucket == 0) {
      return "under " + time(EDGES[0]);
    }
    return time(EDGES[bucket - 1])
        + (bucket == EDGES.length ? " or more" : " – " + time(EDGES[bucket]));
  }
}
