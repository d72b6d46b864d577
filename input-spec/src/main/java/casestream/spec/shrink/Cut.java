package casestream.spec.shrink;

import java.util.ArrayList;
import java.util.List;

/** The positions from one up to another, counted from 0, that are to go. */
record Cut(int from, int to) {
  int length() {
    return to - from;
  }

  boolean removes(long position) {
    return position >= from && position < to;
  }

  /** Where a position is afterwards. One that goes becomes its nearest neighbour. */
  long moved(long position) {
    return position >= to
        ? position - length()
        : position >= from ? Math.max(0, from - 1) : position;
  }

  /** The same cut in a list of {@code size} items, whose first has the position {@code first}. */
  Cut within(int first, int size) {
    int start = Math.max(0, Math.min(from - first, size - length()));
    return new Cut(start, Math.min(size, start + length()));
  }

  <T> List<T> apply(List<T> items) {
    List<T> kept = new ArrayList<>(items.subList(0, from));
    kept.addAll(items.subList(to, items.size()));
    return kept;
  }

  String apply(String text) {
    return text.substring(0, from) + text.substring(to);
  }
}
