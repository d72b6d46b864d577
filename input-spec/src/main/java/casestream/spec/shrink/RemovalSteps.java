package casestream.spec.shrink;

import casestream.spec.input.Part;
import java.io.IOException;
import java.math.BigDecimal;

/** Drops tests, elements, queries, vertices, edges and characters, with their counts. */
record RemovalSteps(Search search) {
  /** Of more things than this, not every stretch is tried: that would take a run for each. */
  private static final int FEW = 64;

  private static final int PLACES_AMONG_MANY = 8;

  /** With {@code coarse}, only halves and quarters of a long input go. */
  void run(boolean coarse) throws IOException {
    int unpaid = 0;
    for (int site = 0; site < search.values().size() && unpaid < FEW; site++) {
      if (countAt(site) > 0) {
        int before = search.steps();
        shrinkAt(site, coarse);
        unpaid = search.steps() > before ? 0 : unpaid + 1;
      }
    }
  }

  /** What the value at an index counts; 0 if it is no size. Values before it never move. */
  private int countAt(int site) {
    Part.Value value = search.values().get(site);
    boolean isCount =
        search.bounds().roles().isSize(value.field())
            && value.number().compareTo(search.bounds().implied(value.field()).least()) > 0
            && value.number().compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) <= 0;
    return isCount ? value.number().intValue() : 0;
  }

  private void shrinkAt(int site, boolean coarse) throws IOException {
    boolean dropped = true;
    while (dropped && countAt(site) > 3) {
      dropped = sweep(site, (countAt(site) + 1) / 2) || sweep(site, (countAt(site) + 3) / 4);
    }
    // Where the size itself is the cause, as at a bound, three runs show that nothing can go.
    if (coarse || (countAt(site) > FEW && !dropOneOfMany(site))) {
      return;
    }
    for (int length = countAt(site) / 8; length > 3; length /= 2) {
      sweep(site, length);
    }
    for (int length = Math.min(3, countAt(site)); length > 0; length--) {
      sweep(site, length);
    }
  }

  private boolean dropOneOfMany(int site) throws IOException {
    int count = countAt(site);
    return drop(site, new Cut(count - 1, count))
        || drop(site, new Cut(0, 1))
        || drop(site, new Cut(count / 2, count / 2 + 1));
  }

  /** Tries stretches of one length, from the end. Says whether any went. */
  private boolean sweep(int site, int length) throws IOException {
    int before = search.steps();
    int count = countAt(site);
    int stride = count > FEW ? Math.max(length, count / PLACES_AMONG_MANY) : length;
    for (int end = count; end > 0 && countAt(site) >= length; end -= stride) {
      int to = Math.min(countAt(site), Math.max(end, length));
      drop(site, new Cut(to - length, to));
    }
    if (stride > length && countAt(site) >= length) {
      drop(site, new Cut(0, length));
    }
    return search.steps() > before;
  }

  private boolean drop(int site, Cut cut) throws IOException {
    for (Removal.Mode mode : Removal.Mode.values()) {
      if (search.take(
          Removal.apply(search.bounds(), search.parts(), search.values().get(site), cut, mode))) {
        return true;
      }
    }
    return false;
  }
}
