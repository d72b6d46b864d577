package casestream.spec.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The values that expressions see, at one place in an input. */
public interface Values {
  /** The latest value of a field. */
  BigDecimal of(Field field);

  /** The value of {@code i} in a block. */
  BigDecimal position(Block series);

  /** A field's value in a finished round of its block; null if there is no such round. */
  @Nullable BigDecimal element(Field field, BigDecimal position);

  /** The least or the greatest of those values; null if there are none. */
  @Nullable BigDecimal extreme(Field field, boolean greatest);

  /** Counts arithmetic, so that a search can be given up after a fixed amount of it. */
  void addWork(long operations);
}
