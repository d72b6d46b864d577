package casestream.judge.run;

import casestream.sandbox.ResourceLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The least that a problem's checker and interactor get. A zero asks for nothing. */
public record JuryLimits(Duration time, int memoryMib, int outputMib) {
  /** The usual, generous limits. */
  public static final JuryLimits NONE = new JuryLimits(Duration.ZERO, 0, 0);

  /** Throws {@link IllegalArgumentException} for a negative limit. */
  public JuryLimits {
    if (time.isNegative() || memoryMib < 0 || outputMib < 0) {
      throw new IllegalArgumentException("the jury's limits cannot be negative");
    }
  }

  /** The larger of these and the usual ones, limit by limit. */
  ResourceLimits over(ResourceLimits usual) {
    return new ResourceLimits(
        Collections.max(List.of(time, usual.time())),
        Math.max(memoryMib, usual.memoryMib()),
        Math.max(outputMib, usual.outputMib()));
  }
}
