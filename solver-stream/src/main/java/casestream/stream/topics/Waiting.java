package casestream.stream.topics;

/** The link from a long wait to whoever asked for it. Any thread may call it. */
public interface Waiting {
  /** Says what is being waited for. It may be called again and again with the same words. */
  void notice(String message);

  /** Throws if the wait should be given up. */
  void checkpoint();

  /** Sleeps briefly between two attempts. */
  default void pause(long millis) {
    checkpoint();
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ClusterException("interrupted while waiting", e);
    }
  }
}
