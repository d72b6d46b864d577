package casestream.packages.model;

import java.time.Duration;
import java.util.Optional;

/**
 * How a package's time limit is found.
 *
 * @param stated the limit in {@code problem.yaml} or {@code .timelimit}
 * @param multiplier a derived limit is at least this many times the slowest accepted run
 * @param resolution a derived limit is a multiple of this
 */
public record TimeRule(Optional<Duration> stated, double multiplier, Duration resolution) {

  /** For a plain folder. */
  public static final TimeRule UNSTATED = new TimeRule(Optional.empty(), 2, Duration.ofSeconds(1));

  /** The limit that follows from the slowest run of an accepted submission. Never zero. */
  public Duration derive(Duration slowestAccepted) {
    long nanos = Math.round(slowestAccepted.toNanos() * multiplier);
    long steps = (nanos + resolution.toNanos() - 1) / resolution.toNanos();
    return resolution.multipliedBy(Math.max(1, steps));
  }
}
