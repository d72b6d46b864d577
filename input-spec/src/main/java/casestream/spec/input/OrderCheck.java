package casestream.spec.input;

import casestream.spec.model.Property;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks that values never fall, or never rise. */
final class OrderCheck implements PropertyCheck {
  private final Property.Sorted order;
  private Part.@Nullable Value previous;
  private Part.@Nullable Value tested;

  OrderCheck(Property.Sorted order) {
    this.order = order;
  }

  @Nullable BigDecimal previous() {
    return previous == null ? null : previous.number();
  }

  @Override
  public @Nullable Supplier<String> test(List<Part.Value> tuple) {
    Part.Value before = previous;
    tested = tuple.get(0);
    if (before == null) {
      return null;
    }
    int rise = tested.number().compareTo(before.number()) * (order.descending() ? -1 : 1);
    if (rise > 0 || (rise == 0 && !order.strictly())) {
      return null;
    }
    return () -> Wording.values(tuple) + " comes after " + Wording.excerpt(before.written());
  }

  @Override
  public void commit() {
    previous = tested;
  }
}
