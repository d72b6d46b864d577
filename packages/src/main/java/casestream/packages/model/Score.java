package casestream.packages.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A submission's points.
 *
 * @param isAccepted whether the package takes it as a solution, in full or in part
 * @param byGroup the points of each group at any depth, by its name
 * @param error how the checker or the settings broke the format's rules, which is a judge error
 */
public record Score(
    double points, boolean isAccepted, Map<String, Double> byGroup, Optional<String> error) {

  /** Whether {@code points} are more than {@code bound}, by more than rounding explains. */
  public static boolean exceeds(double points, double bound) {
    return points - bound > 1e-9 * Math.max(1, Math.min(Math.abs(points), Math.abs(bound)));
  }

  /** Such as {@code 50} or {@code 33.333333}. */
  public static String format(double points) {
    return Double.isFinite(points)
        ? BigDecimal.valueOf(points)
            .setScale(6, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : String.valueOf(points);
  }

  /** Whether points are not a known best score. */
  public static boolean misses(double points, OptionalDouble best) {
    return best.isPresent()
        && (exceeds(best.getAsDouble(), points) || exceeds(points, best.getAsDouble()));
  }
}
