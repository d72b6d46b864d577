package casestream.spec.shrink;

import casestream.spec.bounds.Bounds;
import casestream.spec.input.Checklist;
import casestream.spec.input.Input;
import casestream.spec.input.Part;
import casestream.spec.model.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32C;

/** The smallest failing input so far. It moves only to a smaller one, so every search ends. */
final class Search {
  private static final int HUGE_LENGTH = 20_000;

  private final Checklist list;
  private final Oracle oracle;
  private final Runnable checkTime;
  private final Set<Long> tried = new HashSet<>();
  private Rewriter.Written best;
  private List<Part.Value> values;
  private int steps;

  Search(Checklist list, Rewriter.Written original, Oracle oracle, Runnable checkTime) {
    this.list = list;
    this.oracle = oracle;
    this.checkTime = checkTime;
    best = original;
    values = Parts.values(original.parts());
  }

  Bounds bounds() {
    return list.bounds();
  }

  List<Part> parts() {
    return best.parts();
  }

  /** Its values, in the order in which they are written. */
  List<Part.Value> values() {
    return values;
  }

  /** How many values and characters it has. */
  long length() {
    return best.input().measure().values();
  }

  /** Whether it is so long that each step is slow, and that nobody will read its values. */
  boolean isHuge() {
    return length() > HUGE_LENGTH;
  }

  int steps() {
    return steps;
  }

  /** Moves to an edited input if it is legal, smaller, and fails too. */
  boolean take(List<Part> edited) throws IOException {
    checkTime.run();
    Rewriter.Written candidate =
        Rewriter.write(list, Totals.rebalance(edited, bounds())).orElse(null);
    if (candidate == null) {
      return false;
    }
    List<Part.Value> newValues = Parts.values(candidate.parts());
    int order = Long.compare(candidate.input().measure().values(), best.input().measure().values());
    order = order != 0 ? order : weigh(newValues).compareTo(weigh(values));
    order = order != 0 ? order : candidate.input().bytes().compareTo(best.input().bytes());
    if (order >= 0
        || !tried.add(fingerprint(candidate.input()))
        || !oracle.fails(candidate.input())) {
      return false;
    }
    best = candidate;
    values = newValues;
    steps++;
    return true;
  }

  /** The same, for a change of values. */
  boolean take(Parts.Change change) throws IOException {
    return take(Parts.map(parts(), change));
  }

  /** How far the values are from zero, and the letters from the first. */
  private static BigDecimal weigh(List<Part.Value> values) {
    BigDecimal weight = BigDecimal.ZERO;
    long letters = 0;
    for (Part.Value value : values) {
      weight = weight.add(value.number().abs());
      if (value.field().type() instanceof Type.Text type) {
        letters += value.text().chars().map(type.alphabet()::indexOf).asLongStream().sum();
      } else if (value.number().signum() < 0) {
        weight = weight.add(BigDecimal.valueOf(5, value.field().decimals() + 1));
      }
    }
    return weight.add(BigDecimal.valueOf(letters));
  }

  private static long fingerprint(Input input) {
    CRC32C checksum = new CRC32C();
    checksum.update(input.bytes());
    return (checksum.getValue() << 32) ^ input.bytes().hashCode();
  }
}
