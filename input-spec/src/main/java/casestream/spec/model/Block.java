package casestream.spec.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part of the layout whose names have one value at a time: the whole input, a round of a repeat
 * or of an array, or a line of a choice.
 *
 * @param outer null for the whole input
 * @param count how many rounds it has; null unless it repeats
 * @param firstPosition the value of {@code i} in its first round
 */
public record Block(
    int id, @Nullable Block outer, @Nullable Expr count, int firstPosition, Source source) {

  /** Whether the other block is this one, or lies inside it. */
  public boolean encloses(Block other) {
    return equals(other) || (other.outer != null && encloses(other.outer));
  }

  /** The innermost block that repeats, from this one outwards; null if there is none. */
  public @Nullable Block series() {
    return count != null ? this : outer == null ? null : outer.series();
  }

  /** Whether both repeat equally often in the same place, so that their rounds pair up. */
  public boolean isParallelTo(Block other) {
    return count != null
        && count.equals(other.count)
        && firstPosition == other.firstPosition
        && Objects.equals(outer, other.outer);
  }

  public int depth() {
    return outer == null ? 0 : outer.depth() + 1;
  }

  /** The count of a block that repeats. */
  public Expr rounds() {
    return Objects.requireNonNull(count);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Block block && id == block.id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return "block " + id;
  }
}
