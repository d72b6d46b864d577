package casestream.stream.payloads;

import casestream.avro.Outcome;

/** Ends a batch with an outcome other than answers. */
public final class UnsolvedBatchException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int REASON_CHARS = 2_000;

  private final Outcome outcome;

  public UnsolvedBatchException(Outcome outcome, String reason) {
    super(shorten(reason));
    this.outcome = outcome;
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Whether another worker, or the same one later, might solve a batch that had this outcome. */
  public static boolean dependsOnWorker(Outcome outcome) {
    return outcome == Outcome.FAILED || outcome == Outcome.UNSUPPORTED;
  }

  /** Cuts a reason to a length that fits a result, since it may quote a huge record. */
  public static String shorten(String reason) {
    return reason.length() <= REASON_CHARS ? reason : reason.substring(0, REASON_CHARS) + "...";
  }
}
