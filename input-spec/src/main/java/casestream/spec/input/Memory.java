package casestream.spec.input;

import casestream.spec.bounds.Place;
import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of an input up to the present place, as far as rules can still ask for them. */
public final class Memory implements Place {
  /** The count of a repeat that ends only when its terminator comes. */
  static final int UNKNOWN_COUNT = Integer.MAX_VALUE;

  private final Part.Value[] latest;
  private final @Nullable Column[] columns;
  private final int[] counts;
  private final int[] rounds;
  private final Field[][] kept;
  private BigDecimal[] totals;
  private long work;

  /** A field's values in the finished rounds of its block. */
  private static final class Column {
    final List<Part.Value> values = new ArrayList<>();
    @Nullable Range range;
  }

  Memory(Spec spec, List<Field> keptFields) {
    latest =
        spec.fields().stream()
            .map(field -> Part.Value.of(field, BigDecimal.ZERO))
            .toArray(Part.Value[]::new);
    columns = new Column[latest.length];
    counts = new int[spec.blocks().size()];
    rounds = new int[counts.length];
    kept =
        spec.blocks().stream()
            .map(
                block ->
                    keptFields.stream().filter(f -> f.block().equals(block)).toArray(Field[]::new))
            .toArray(Field[][]::new);
    totals = new BigDecimal[spec.sums().size()];
    Arrays.fill(totals, BigDecimal.ZERO);
  }

  /** The fields whose earlier rounds some rule, sum, count or property reads. */
  static List<Field> fieldsToKeep(Spec spec) {
    Stream<Expr> expressions =
        Stream.of(
                spec.rules().stream()
                    .flatMap(List::stream)
                    .flatMap(rule -> rule.condition().operands()),
                spec.sums().stream().flatMap(sum -> sum.terms().values().stream()),
                spec.sums().stream().map(Sum::bound),
                spec.properties(Property.Graph.class).stream().map(Property.Graph::vertices),
                spec.blocks().stream().flatMap(block -> Stream.ofNullable(block.count())))
            .flatMap(Function.identity());
    Stream<Field> read =
        expressions
            .flatMap(Expr::parts)
            .filter(part -> part instanceof Expr.Element || part instanceof Expr.Extreme)
            .map(part -> ((Expr.Reference) part).field());
    Stream<Field> parallel =
        spec.properties().stream()
            .flatMap(
                property ->
                    property.places().stream()
                        .flatMap(List::stream)
                        .filter(field -> !property.series().encloses(field.block())));
    return Stream.concat(read, parallel).distinct().toList();
  }

  void set(Part.Value value) {
    latest[value.field().id()] = value;
  }

  /** A field's value in the present round of its own block, or of one parallel to it. */
  Part.Value in(Block series, Field field) {
    Column column = columns[field.id()];
    return column == null || series.encloses(field.block())
        ? latest[field.id()]
        : column.values.get(round(series));
  }

  void enter(Block series, int count) {
    counts[series.id()] = count;
    rounds[series.id()] = 0;
    for (Field field : kept[series.id()]) {
      columns[field.id()] = new Column();
    }
  }

  void endRound(Block series) {
    rounds[series.id()]++;
    for (Field field : kept[series.id()]) {
      Column column = Objects.requireNonNull(columns[field.id()]);
      BigDecimal number = of(field);
      column.values.add(latest[field.id()]);
      Range range = column.range == null ? Range.of(number) : column.range;
      column.range = new Range(range.least().min(number), range.greatest().max(number));
    }
  }

  /** How many rounds a block that was entered has. */
  public int count(Block series) {
    return counts[series.id()];
  }

  /** How many of them are finished. */
  public int round(Block series) {
    return rounds[series.id()];
  }

  /** Never changed in place, so a caller may keep it and give it back. */
  BigDecimal[] totals() {
    return totals;
  }

  void restore(BigDecimal[] earlier) {
    totals = earlier;
  }

  void setTotal(int sum, BigDecimal total) {
    totals = totals.clone();
    totals[sum] = total;
  }

  /** The arithmetic that has been done. */
  public long work() {
    return work;
  }

  @Override
  public BigDecimal of(Field field) {
    return latest[field.id()].number();
  }

  @Override
  public BigDecimal position(Block series) {
    return BigDecimal.valueOf((long) series.firstPosition() + round(series));
  }

  @Override
  public @Nullable BigDecimal element(Field field, BigDecimal position) {
    Column column = columns[field.id()];
    double index = position.doubleValue() - field.block().firstPosition();
    return column == null || index < 0 || index >= column.values.size()
        ? null
        : column.values.get((int) index).number();
  }

  @Override
  public @Nullable BigDecimal extreme(Field field, boolean greatest) {
    Column column = columns[field.id()];
    Range range = column == null ? null : column.range;
    return range == null ? null : greatest ? range.greatest() : range.least();
  }

  @Override
  public void addWork(long operations) {
    work += operations;
  }

  @Override
  public void suppose(Field field, BigDecimal value) {
    set(Part.Value.of(field, value));
  }

  @Override
  public int roundsLeft(Block series) {
    return count(series) - round(series) - 1;
  }

  @Override
  public BigDecimal total(int sum) {
    return totals[sum];
  }
}
