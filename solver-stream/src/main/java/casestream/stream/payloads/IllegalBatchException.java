package casestream.stream.payloads;

/** A record was decoded, but what it holds makes no sense or breaks its problem's limits. */
public final class IllegalBatchException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The message names the fault. */
  public IllegalBatchException(String message) {
    super(message);
  }

  /** Casts a branch of a union, or says which one was expected. */
  public static <T> T expect(Class<T> branch, Object found) {
    if (!branch.isInstance(found)) {
      String name = found == null ? "nothing" : found.getClass().getSimpleName();
      throw new IllegalBatchException("expected " + branch.getSimpleName() + ", found " + name);
    }
    return branch.cast(found);
  }
}
