package casestream.packages.model;

import java.time.Duration;
import java.util.Optional;

/**
 * How a package's time limit is found, and how far its submissions must stay from it.
 *
 * @param stated the limit, if the package gives one
 * @param multiplier the limit is at least this many times any run that may not time out
 * @param margin a submission that must time out needs at least this many times the limit
 * @param resolution a derived limit is a multiple of this
 */
public record TimeRule(
    Optional<Duration> stated, double multiplier, double margin, Duration resolution) {

  /** With the defaults of the 2025-09 format. */
  public static TimeRule usual(Optional<Duration> stated) {
    return new TimeRule(stated, 2, 1.5, Duration.ofSeconds(1));
  }

  /** The limit that follows from the slowest run that may not time out. Never zero. */
  public Duration derive(Duration slowest) {
    long nanos = Math.round(slowest.toNanos() * multiplier);
    long steps = (nanos + resolution.toNanos() - 1) / resolution.toNanos();
    return resolution.multipliedBy(Math.max(1, steps));
  }

  /** How long a submission that must time out has to run. */
  public Duration withMargin(Duration limit) {
    return Duration.ofMillis(Math.round(limit.toMillis() * margin));
  }
}
