package casestream.stream.worker;

/** Ends a batch with no outcome, because its run is over or the worker is stopping. */
final class Abandoned extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Abandoned(String reason) {
    super(reason);
  }
}
