package casestream.judge.packages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
  private static final Duration SECOND = Duration.ofSeconds(1);

  /** For a plain folder. */
  static final TimeRule UNSTATED = new TimeRule(Optional.empty(), 2, SECOND);

  static TimeRule read(Path folder, Settings limits, Version version)
      throws IOException, PackageException {
    Optional<Duration> stated = limits.positive("time_limit").map(TimeRule::seconds);
    Path file = folder.resolve(".timelimit");
    if (stated.isEmpty() && Files.exists(file)) {
      String text = Files.readString(file, ISO_8859_1).strip();
      stated = Optional.of(seconds(Settings.positive(text, "the time limit", file)));
    }
    double multiplier =
        version == Version.LEGACY
            ? limits.positive("time_multiplier").orElse(5.0)
            : limits.section("time_multipliers").positive("ac_to_time_limit").orElse(2.0);
    return new TimeRule(
        stated,
        multiplier,
        limits.positive("time_resolution").map(TimeRule::seconds).orElse(SECOND));
  }

  /** The limit that follows from the slowest run of an accepted submission. Never zero. */
  public Duration derive(Duration slowestAccepted) {
    long nanos = Math.round(slowestAccepted.toNanos() * multiplier);
    long steps = (nanos + resolution.toNanos() - 1) / resolution.toNanos();
    return resolution.multipliedBy(Math.max(1, steps));
  }

  private static Duration seconds(double seconds) {
    return Duration.ofNanos(Math.max(1, Math.round(seconds * 1e9)));
  }
}
