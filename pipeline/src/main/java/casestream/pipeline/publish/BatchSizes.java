package casestream.pipeline.publish;

import java.util.function.IntUnaryOperator;

/**
 * The bounds on the cases in a batch for programs. Within them, a {@link Pacer} goes by time.
 *
 * @param unit the cases that one process gets; a batch holds a multiple of it if it can
 * @param most by the batch's sequence number
 */
public record BatchSizes(int unit, IntUnaryOperator most) {
  private static final int MOST_PROCESSES = 128;
  private static final int MOST_CASES = 5_000;
  private static final int MOST_OF_A_SPEC = 32;

  /**
   * Small batches at first share a short run among the workers and bring an early failure back at
   * once; larger ones later cost less each.
   */
  public static BatchSizes growing(int casesPerProcess) {
    return new BatchSizes(
        casesPerProcess,
        sequence -> {
          long processes = Math.min(MOST_PROCESSES, 1 + (long) sequence * sequence / 16);
          return (int) Math.min(MOST_CASES, processes * casesPerProcess);
        });
  }

  /** Some cases of a spec are of the greatest size, so its batches stay short. */
  public static BatchSizes ofSpec() {
    return new BatchSizes(1, sequence -> Math.min(MOST_OF_A_SPEC, 1 + sequence / 8));
  }

  /** For a known number of files: enough batches for any pool, and none of them long. */
  public static BatchSizes sharing(long files) {
    int each = (int) Math.max(1, Math.min(32, files / 64));
    return new BatchSizes(1, sequence -> each);
  }

  /** The size within the bounds that comes closest to {@code wanted}. */
  int closestTo(long wanted, int sequence) {
    return (int) Math.min(most.applyAsInt(sequence), Math.max(1, wanted / unit) * unit);
  }
}
