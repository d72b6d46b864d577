package casestream.stream.topics;

/**
 * Is told what holds a cluster's client up, and what is wrong with the cluster, from any thread.
 */
public interface ClusterListener {
  /** Says what is being waited for. The same words may come again and again. */
  void waiting(String message);

  /** Reports something that is probably a mistake, but does not stop the work. */
  void warning(String message);
}
