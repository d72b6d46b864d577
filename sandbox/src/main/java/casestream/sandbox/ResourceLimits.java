package casestream.sandbox;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What a program's whole process tree may use on one input.
 *
 * @param time CPU time
 * @param memoryMib resident memory
 * @param outputMib standard output
 */
public record ResourceLimits(Duration time, int memoryMib, int outputMib) {
  private static final Duration GENEROUS_TIME = Duration.ofSeconds(60);
  private static final int LARGEST_STACK_MIB = 1024;

  /** Refuses a limit that is not positive. */
  public ResourceLimits {
    if (time.isNegative() || time.isZero() || memoryMib <= 0 || outputMib <= 0) {
      throw new IllegalArgumentException("time, memory and output limits must be positive");
    }
  }

  /** Much wider limits, for the programs that prepare or check a run under these. */
  public ResourceLimits generous() {
    return new ResourceLimits(
        Collections.max(List.of(GENEROUS_TIME, time.multipliedBy(10))),
        Math.max(2048, memoryMib),
        Math.max(256, outputMib));
  }

  public ResourceLimits withTime(Duration other) {
    return new ResourceLimits(other, memoryMib, outputMib);
  }

  public long cpuMicros() {
    return TimeUnit.MICROSECONDS.convert(time);
  }

  /** The backstop for a program that sleeps. Its floor leaves time to load one from a slow disk. */
  public long wallMicros() {
    return Math.max(3 * cpuMicros(), cpuMicros() + 1_000_000);
  }

  long memoryKib() {
    return (long) memoryMib << 10;
  }

  public long outputBytes() {
    return (long) outputMib << 20;
  }

  /**
   * A little over the memory limit, so that endless recursion is always MLE and never by chance
   * RTE. It is capped because every thread reserves as much.
   */
  public int stackMib() {
    return Math.min(memoryMib, LARGEST_STACK_MIB - 8) + 8;
  }
}
