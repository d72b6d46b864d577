package casestream.pipeline.programs;

import casestream.sandbox.ResourceLimits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The limits that the user gave. Each overrides a default, a package's own, or a stored run's. */
public record LimitOverrides(
    @Nullable Duration time, @Nullable Integer memoryMib, @Nullable Integer outputMib) {

  /** What applies when nobody says otherwise. */
  public static final ResourceLimits DEFAULTS = new ResourceLimits(Duration.ofSeconds(2), 512, 64);

  public boolean isGiven() {
    return time != null || memoryMib != null || outputMib != null;
  }

  /** These limits where they are given, and {@code others} elsewhere. */
  public ResourceLimits over(ResourceLimits others) {
    return new ResourceLimits(
        time == null ? others.time() : time,
        memoryMib == null ? others.memoryMib() : memoryMib,
        outputMib == null ? others.outputMib() : outputMib);
  }
}
