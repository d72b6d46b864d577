package casestream.spec.shrink;

import casestream.spec.input.Part;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lowers numbers: all of a name together, equal ones together, each alone, and two by as much. */
record NumberSteps(Search search) {
  private static final int MOST_ALONE = 48;
  private static final int MOST_IN_PAIRS = 8;

  /**
   * A longer number is lowered in its first three digits only: each further one costs three runs.
   */
  private static final int MOST_EXACT_DIGITS = 12;

  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  /** Sets some values by how far they are to be lowered. */
  private interface Lowering {
    boolean by(BigDecimal amount) throws IOException;
  }

  /** Sets all the numbers to their simplest, and then those of each name. */
  void toSimplest() throws IOException {
    change(open(value -> true), this::simplest);
    for (Field field : fieldsOf(open(value -> true))) {
      if (!change(open(value -> value.field().equals(field)), this::simplest)) {
        // The simplest that distinct or rising values can be.
        AtomicLong next = new AtomicLong();
        search.take(
            (index, value) ->
                value.field().equals(field)
                    ? Part.Value.of(
                        field, simplest(value).add(BigDecimal.valueOf(next.getAndIncrement())))
                    : value);
      }
    }
  }

  /** Lowers many numbers at once, in ways that keep what they have to do with each other. */
  void together() throws IOException {
    compress(value -> !search.bounds().roles().isIndex(value.field()));
    for (Field field : fieldsOf(open(value -> true))) {
      compress(value -> value.field().equals(field));
    }
  }

  /** The steps that change few. They take many more runs. */
  void singly() throws IOException {
    simplifyInHalves(open(value -> true), new AtomicInteger(MOST_ALONE / 2));
    List<Integer> open = open(value -> true);
    Map<BigDecimal, List<Integer>> equal = new LinkedHashMap<>();
    open.forEach(at -> equal.computeIfAbsent(number(at), key -> new ArrayList<>()).add(at));
    for (List<Integer> group :
        equal.values().stream().filter(same -> same.size() > 1).limit(MOST_IN_PAIRS).toList()) {
      lower(group);
    }
    for (int index = 0; index < open.size() && open.size() <= MOST_ALONE; index++) {
      lower(List.of(open.get(index)));
    }
  }

  /** Lowers two values by the same amount, which keeps a difference, or a sum and its term. */
  void inPairs() throws IOException {
    List<Integer> open = open(value -> !search.bounds().roles().pointsIntoSize(value.field()));
    for (int first = 0; first < open.size() && open.size() <= MOST_IN_PAIRS; first++) {
      for (int second = first + 1; second < open.size(); second++) {
        shift(List.of(open.get(first), open.get(second)));
      }
    }
  }

  /** The indexes of the numbers that pass a test and are not yet as simple as they can be. */
  private List<Integer> open(Predicate<Part.Value> wanted) {
    List<Part.Value> values = search.values();
    return IntStream.range(0, values.size())
        .filter(at -> !search.bounds().roles().isSize(values.get(at).field()))
        .filter(at -> wanted.test(values.get(at)) && distance(at).signum() != 0)
        .boxed()
        .toList();
  }

  private List<Field> fieldsOf(List<Integer> indexes) {
    return indexes.stream().map(at -> search.values().get(at).field()).distinct().toList();
  }

  private BigDecimal simplest(Part.Value value) {
    return search.bounds().implied(value.field()).simplest();
  }

  /** A step may have lowered a count along with a value, so that an index is no longer there. */
  private BigDecimal number(int index) {
    return index < search.values().size() ? search.values().get(index).number() : BigDecimal.ZERO;
  }

  private BigDecimal distance(int index) {
    return index < search.values().size()
        ? number(index).subtract(simplest(search.values().get(index))).abs()
        : BigDecimal.ZERO;
  }

  private boolean change(List<Integer> indexes, Function<Part.Value, BigDecimal> to)
      throws IOException {
    BitSet chosen = new BitSet();
    indexes.forEach(chosen::set);
    return !indexes.isEmpty()
        && search.take(
            (index, value) ->
                chosen.get(index) && !value.field().isString()
                    ? Part.Value.of(value.field(), to.apply(value))
                    : value);
  }

  /** Keeps the order of some values, or their differences, or their ratios. */
  private void compress(Predicate<Part.Value> wanted) throws IOException {
    List<BigDecimal> sizes =
        open(wanted).stream().map(at -> number(at).abs()).sorted().distinct().toList();
    change(
        open(wanted),
        value -> {
          long rank = 1L + Collections.binarySearch(sizes, value.number().abs());
          return simplest(value).add(BigDecimal.valueOf(rank * value.number().signum()));
        });
    shift(open(wanted));
    BigInteger common =
        open(wanted).stream()
            .map(at -> number(at).toBigInteger())
            .reduce(BigInteger.ZERO, BigInteger::gcd);
    divide(wanted, new BigDecimal(common.max(BigInteger.ONE)));
    for (BigDecimal divisor : List.of(BigDecimal.valueOf(1_000), BigDecimal.TEN, TWO)) {
      // A long number loses its digits faster and faster.
      BigDecimal by = divisor;
      while (divide(wanted, by)) {
        by = Operator.bits(by) < 1 << 16 ? by.multiply(by) : by;
      }
    }
  }

  private boolean divide(Predicate<Part.Value> wanted, BigDecimal by) throws IOException {
    return change(open(wanted), value -> value.number().divide(by, 0, RoundingMode.DOWN));
  }

  /** A stretch that cannot take the simplest value often only has to differ from it. */
  private void simplifyInHalves(List<Integer> indexes, AtomicInteger tries) throws IOException {
    if (indexes.size() <= 4 || tries.decrementAndGet() < 0 || change(indexes, this::simplest)) {
      return;
    }
    boolean isNearlyDone =
        indexes.stream().allMatch(at -> distance(at).compareTo(BigDecimal.ONE) <= 0)
            || change(
                indexes, value -> simplest(value).add(BigDecimal.valueOf(value.number().signum())));
    if (!isNearlyDone) {
      simplifyInHalves(indexes.subList(indexes.size() / 2, indexes.size()), tries);
      simplifyInHalves(indexes.subList(0, indexes.size() / 2), tries);
    }
  }

  /**
   * Lowers values that are equal, or one value: to the simplest, to near it, and then by bisection.
   */
  private void lower(List<Integer> indexes) throws IOException {
    int first = indexes.get(0);
    for (int above = 0;
        above <= 2 && distance(first).compareTo(BigDecimal.valueOf(above)) > 0;
        above++) {
      BigDecimal offset = BigDecimal.valueOf((long) above * number(first).signum());
      if (change(indexes, value -> simplest(value).add(offset))) {
        return;
      }
    }
    change(indexes, value -> value.number().abs());
    for (int decimals = 0; decimals < number(first).scale(); decimals++) {
      int kept = decimals;
      change(indexes, value -> value.number().setScale(kept, RoundingMode.DOWN));
    }
    boolean halved = true;
    while (halved) {
      halved =
          change(
              indexes,
              value -> value.number().divide(TWO, value.field().decimals(), RoundingMode.DOWN));
    }
    shift(indexes);
  }

  /** Moves values towards zero, all by the same amount, as far as the failure stays. */
  private void shift(List<Integer> indexes) throws IOException {
    BigDecimal room =
        indexes.stream().map(this::distance).min(Comparator.naturalOrder()).orElse(BigDecimal.ZERO);
    if (room.signum() == 0) {
      return;
    }
    int decimals = indexes.stream().mapToInt(at -> number(at).scale()).min().orElseThrow();
    int digits = room.precision() - room.scale();
    BigDecimal unit =
        digits > MOST_EXACT_DIGITS
            ? BigDecimal.TEN.pow(digits - 3)
            : BigDecimal.ONE.movePointLeft(decimals);
    Lowering lowering =
        amount ->
            change(
                indexes,
                value ->
                    value
                        .number()
                        .subtract(value.number().signum() < 0 ? amount.negate() : amount));
    // If the least steps pass, a value is at its threshold, and a bisection would only confirm it.
    if (lowering.by(room) || !(lowering.by(unit) || lowering.by(unit.add(unit)))) {
      return;
    }
    BigDecimal amount = room;
    while (amount.compareTo(unit) > 0) {
      amount = amount.divide(TWO, decimals, RoundingMode.UP);
      lowering.by(amount);
    }
  }
}
