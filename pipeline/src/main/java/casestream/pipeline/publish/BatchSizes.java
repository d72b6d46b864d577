package casestream.pipeline.publish;

import java.util.function.IntUnaryOperator;

/** How many cases a batch for programs holds, as a function of its sequence number. */
public final class BatchSizes {
  private static final int MOST_PROCESSES = 128;
  private static final int MOST_CASES = 5_000;
  private static final int MOST_OF_A_SPEC = 32;

  private BatchSizes() {}

  /**
   * Nobody knows beforehand how slow a program is. Small batches at first share a short run among
   * the workers and bring an early failure back at once; larger ones later cost less each.
   */
  public static IntUnaryOperator growing(int casesPerProcess) {
    return sequence -> {
      long processes = Math.min(MOST_PROCESSES, 1 + (long) sequence * sequence / 16);
      return (int) Math.min(MOST_CASES, processes * casesPerProcess);
    };
  }

  /** Some cases of a spec are of the greatest size, so its batches stay short. */
  public static IntUnaryOperator ofSpec() {
    return sequence -> Math.min(MOST_OF_A_SPEC, 1 + sequence / 8);
  }

  /** For a known number of files: enough batches for any pool, and none of them long. */
  public static IntUnaryOperator sharing(long files) {
    int each = (int) Math.max(1, Math.min(32, files / 64));
    return sequence -> each;
  }
}
