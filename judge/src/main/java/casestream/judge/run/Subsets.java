package casestream.judge.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Delta debugging: drops ever smaller chunks of a list while what is left still passes a test. */
public final class Subsets {
  /** A test that may run a program. */
  @FunctionalInterface
  public interface Criterion<T> {
    boolean holds(List<T> kept) throws IOException;
  }

  private Subsets() {}

  /** The numbers from {@code from} up to, but without, {@code to}. */
  public static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  /**
   * A sublist, never empty, from which no single item can be dropped; or the smallest found when
   * {@code goOn} turns false. It is the last list for which the criterion held, or all the items.
   */
  public static <T> List<T> minimise(List<T> items, Criterion<T> criterion, BooleanSupplier goOn)
      throws IOException {
    List<T> kept = items;
    int chunk = kept.size();
    boolean dropped = false;
    while (kept.size() > 1 && (chunk > 1 || dropped)) {
      chunk = (Math.min(chunk, kept.size()) + 1) / 2;
      dropped = false;
      // From the back, which favours early items and leaves positions ahead of us unchanged.
      for (int end = kept.size(); end > 0; end -= chunk) {
        if (!goOn.getAsBoolean()) {
          return kept;
        }
        List<T> fewer = new ArrayList<>(kept.subList(0, Math.max(0, end - chunk)));
        fewer.addAll(kept.subList(end, kept.size()));
        if (!fewer.isEmpty() && criterion.holds(fewer)) {
          kept = fewer;
          dropped = true;
        }
      }
    }
    return kept;
  }
}
