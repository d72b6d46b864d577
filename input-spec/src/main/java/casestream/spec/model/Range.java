package casestream.spec.model;

import java.math.BigDecimal;

/** The numbers from one to another, both included. It is empty if they are in the wrong order. */
public record Range(BigDecimal least, BigDecimal greatest) {
  /** One number. */
  public static Range of(BigDecimal only) {
    return new Range(only, only);
  }

  public boolean isEmpty() {
    return least.compareTo(greatest) > 0;
  }

  public boolean contains(BigDecimal number) {
    return least.compareTo(number) <= 0 && number.compareTo(greatest) <= 0;
  }

  /** The part from {@code bound} up. */
  public Range atLeast(BigDecimal bound) {
    return bound.compareTo(least) > 0 ? new Range(bound, greatest) : this;
  }

  /** The part up to {@code bound}. */
  public Range atMost(BigDecimal bound) {
    return bound.compareTo(greatest) < 0 ? new Range(least, bound) : this;
  }

  /** Its number that is nearest to this one. */
  public BigDecimal clamp(BigDecimal number) {
    return number.min(greatest).max(least);
  }

  /** Its number that is nearest to zero. */
  public BigDecimal simplest() {
    return clamp(BigDecimal.ZERO);
  }

  public BigDecimal width() {
    return greatest.subtract(least);
  }
}
