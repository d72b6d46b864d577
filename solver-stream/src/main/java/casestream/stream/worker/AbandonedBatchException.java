package casestream.stream.worker;

/** Ends a batch with no outcome, because its run is over or the worker is stopping. */
final class AbandonedBatchException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  AbandonedBatchException(String reason) {
    super(reason);
  }
}
