package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A spec, with all that was worked out about the ranges of its values. */
public final class Bounds {
  /** No input is made larger. */
  public static final int MOST_INPUT_BYTES = 256 << 20;

  private final Spec spec;
  private final Estimates estimates;
  private final Limits limits;
  private final List<Range> implied;
  private final List<List<Limit>> steady;
  private final List<Optional<Budget>> sums = new ArrayList<>();
  private final Optional<Budget> volume;
  private final Roles roles;

  /** Throws {@link SpecException} for a name with no bound, or if no input can be small enough. */
  public Bounds(Spec spec) {
    this.spec = spec;
    List<Inequality> inequalities = Inequality.allOf(spec);
    estimates = new Estimates(spec, inequalities);
    implied = spec.fields().stream().map(estimates::of).toList();
    limits = new Limits(spec, inequalities, estimates);
    steady = spec.fields().stream().map(limits::steady).toList();
    Volume widths = new Volume(estimates);
    requireWritable(widths);
    for (Sum sum : spec.sums()) {
      Expr sign = Expr.of(sum.sign());
      Expr closing = new Expr.Constant(sum.gap()).minus(sum.bound().times(sign));
      sums.add(budget(sum.scope(), node -> sum.termAt(node).times(sign), closing));
    }
    volume = budget(spec.root(), widths::widthOf, Expr.ZERO);
    roles =
        new Roles(spec, limits, widths, field -> volume.isEmpty() || volume.get().bearsOn(field));
  }

  private Optional<Budget> budget(Block scope, Function<Node, Expr> termOf, Expr closing) {
    try {
      return Optional.of(new Budget(spec, scope, termOf, closing, limits, estimates));
    } catch (ArithmeticException e) {
      return Optional.empty();
    }
  }

  private void requireWritable(Volume widths) {
    BigDecimal least = widths.totalOf(spec.layout(), Volume::leastWidthOf).least();
    if (least.compareTo(BigDecimal.valueOf(MOST_INPUT_BYTES)) > 0) {
      throw spec.blocks()
          .get(spec.blocks().size() - 1)
          .source()
          .error("even the least input would be larger than " + (MOST_INPUT_BYTES >> 20) + " MiB");
    }
    for (Property.Graph graph : spec.properties(Property.Graph.class)) {
      if (estimates.of(graph.vertices()).greatest().compareTo(BigDecimal.valueOf(2e9)) > 0) {
        throw graph.source().error("a graph may have at most 2*10^9 vertices");
      }
    }
  }

  public Spec spec() {
    return spec;
  }

  public Roles roles() {
    return roles;
  }

  /** A range that holds the field's value in every legal input. */
  public Range implied(Field field) {
    return implied.get(field.id());
  }

  /** Whether no term of a sum is ever negative. */
  public boolean onlyGrows(Sum sum) {
    return sum.terms().values().stream().allMatch(term -> estimates.of(term).least().signum() >= 0);
  }

  /** The values for a field at this place, after which the input can be completed. May be empty. */
  public Range range(Field field, Place place) {
    Range range = limits.fixed(field);
    for (Limit limit : limits.varying(field)) {
      range = limit.narrow(range, BigDecimal.ZERO, place);
    }
    return withinSums(range, field, 0, place);
  }

  /** The values that a field can have in any round of its block, which is about to start. */
  public Range steadyRange(Field field, Place place) {
    Range range = limits.fixed(field);
    for (Limit limit : steady.get(field.id())) {
      range = limit.narrow(range, BigDecimal.ZERO, place);
    }
    return range;
  }

  /** The part of a range that uses no more than some equal shares of what each sum has spare. */
  public Range withinSums(Range range, Field field, int shares, Place place) {
    Range narrowed = range;
    for (int index = 0; index < sums.size(); index++) {
      Budget budget = sums.get(index).orElse(null);
      if (budget != null && budget.bearsOn(field)) {
        BigDecimal total = place.total(index);
        BigDecimal used = spec.sums().get(index).sign() > 0 ? total : total.negate();
        narrowed = budget.narrow(narrowed, field, used, shares, place);
      }
    }
    return narrowed;
  }

  /** The same for the text of the input, to which so many bytes may still be added. */
  public Range withinBytes(Range range, Field field, long bytes, int shares, Place place) {
    return volume.isEmpty()
        ? range
        : volume.get().narrow(range, field, BigDecimal.valueOf(-bytes), shares, place);
  }
}
