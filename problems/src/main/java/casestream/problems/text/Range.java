package casestream.problems.text;

/**
 * The values that one number of an input may take. No range holds a negative number.
 *
 * @param name what messages call the number
 * @param min the least value allowed
 * @param max the greatest value allowed
 * @param relaxedMin the least that {@code --relaxed} would allow
 * @param relaxedMax the greatest that {@code --relaxed} would allow
 */
public record Range(String name, long min, long max, long relaxedMin, long relaxedMax) {
  /** A range that {@code --relaxed} does not widen. */
  public static Range of(String name, long min, long max) {
    return new Range(name, min, max, min, max);
  }

  /** This range under {@code --relaxed}. */
  public Range relaxed() {
    return of(name, relaxedMin, relaxedMax);
  }

  /** Whether the value is allowed. */
  public boolean contains(long value) {
    return min <= value && value <= max;
  }

  /** Why a value outside the range is refused. */
  public String refusal(long value) {
    String hint = relaxed().contains(value) ? " (--relaxed allows it)" : "";
    return "expected " + describe() + ", but found " + value + hint;
  }

  /** The name and the bounds, as in {@code K in 1..100}. */
  public String describe() {
    return max == Long.MAX_VALUE ? name : name + " in " + min + ".." + max;
  }
}
