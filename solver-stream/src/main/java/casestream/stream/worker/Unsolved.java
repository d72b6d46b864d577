package casestream.stream.worker;

import casestream.avro.Outcome;

/** Ends a batch with an outcome other than answers. */
final class Unsolved extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int REASON_CHARS = 2_000;

  private final Outcome outcome;

  Unsolved(Outcome outcome, String reason) {
    super(shorten(reason));
    this.outcome = outcome;
  }

  Outcome outcome() {
    return outcome;
  }

  /** A reason may quote the record, which may be huge. */
  static String shorten(String reason) {
    return reason.length() <= REASON_CHARS ? reason : reason.substring(0, REASON_CHARS) + "...";
  }
}
