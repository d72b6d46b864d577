package casestream.pipeline.messages;

import casestream.stream.topics.ClusterListener;

/**
 * Is told what a service is doing. A message may come from any thread, and hold any text. Progress
 * comes from the thread that called the service.
 */
public interface Listener extends ClusterListener {
  /** Reports something that the user should know now. */
  void info(String message);

  /** Counts a run's cases. {@code total} may grow, and is less than {@code done} while unknown. */
  void progress(long done, long total);

  /** Says that no more {@link #progress} follows for this run. */
  void progressEnded();
}
