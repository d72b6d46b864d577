package casestream.spec.shrink;

import casestream.spec.input.Part;
import casestream.spec.model.Field;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** Drops tests, elements, queries, vertices, edges and characters, with their counts. */
record RemovalSteps(Search search) {
  /** Of more things than this, not every stretch is tried: that would take a run for each. */
  private static final int FEW = 64;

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
    // Where the size itself is the cause, as at a bound, a few runs show that nothing can go.
    boolean isLoose =
        coarse
            || countAt(site) <= FEW
            || dropAtEndsOrMiddle(site, 1)
            || dropAtEndsOrMiddle(site, 2);
    boolean dropped = isLoose || !search.isHuge();
    while (dropped && countAt(site) > 3) {
      dropped = sweep(site, fraction(site, 2)) || sweep(site, fraction(site, 4));
    }
    if (coarse || (!isLoose && countAt(site) > FEW)) {
      return;
    }
    for (int length = fraction(site, 8); length > 3; length = length / 4 * 2) {
      sweep(site, length);
    }
    for (int length = Math.min(3, countAt(site)); length > 0; length--) {
      sweep(site, length);
    }
  }

  /** It is even, as a failure often needs a size to stay even or odd. */
  private int fraction(int site, int parts) {
    return Math.max(2, countAt(site) / parts / 2 * 2);
  }

  private boolean dropAtEndsOrMiddle(int site, int length) throws IOException {
    int spare = countAt(site) - length;
    return drop(site, new Cut(spare, spare + length))
        || drop(site, new Cut(0, length))
        || drop(site, new Cut(spare / 2, spare / 2 + length));
  }

  /** Tries stretches of one length, from the end. Says whether any went. */
  private boolean sweep(int site, int length) throws IOException {
    if (countAt(site) > FEW && countAt(site) > 4 * length) {
      return dropAtEndsOrMiddle(site, length);
    }
    int before = search.steps();
    for (int end = countAt(site); end > 0 && countAt(site) >= length; end -= length) {
      int to = Math.min(countAt(site), Math.max(end, length));
      drop(site, new Cut(to - length, to));
    }
    return search.steps() > before;
  }

  private boolean drop(int site, Cut cut) throws IOException {
    Field size = search.values().get(site).field();
    boolean hasIndexes =
        search.bounds().spec().fields().stream()
            .anyMatch(field -> field.isNumber() && search.bounds().roles().pointsInto(field, size));
    for (Removal.Mode mode :
        hasIndexes ? List.of(Removal.Mode.values()) : List.of(Removal.Mode.KEEP)) {
      if (search.take(
          Removal.apply(search.bounds(), search.parts(), search.values().get(site), cut, mode))) {
        return true;
      }
    }
    return false;
  }
}
