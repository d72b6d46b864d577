package casestream.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** Runs one process at a time under limits, and leaves none of its tree alive. */
public interface Spawner extends Closeable {
  /**
   * Starts a process, which the caller must then await. If the launch has pipes, this returns only
   * when the process has opened them, or has failed to start. The caller then applies the backstop.
   */
  Running start(Launch launch) throws IOException;

  /** Why it cannot start a launch that has a {@link Confinement}; empty if it can. */
  Optional<String> obstacleToConfining();

  /** Readies a process that will serve many cases; empty where there can be none. */
  default Optional<Resident> resident(Launch launch) throws IOException {
    return Optional.empty();
  }

  /** Runs a process to its end. */
  default Exit run(Launch launch, Cancellation cancellation) throws IOException {
    return start(launch).await(cancellation);
  }

  /** A process that has been started. */
  @FunctionalInterface
  interface Running {
    /**
     * Holds the process to its limits until it ends. The cancellation is checked at least every 100
     * ms; if it throws, the tree is killed and the exception passes on.
     */
    Exit await(Cancellation cancellation) throws IOException;

    /** For a launch with pipes, while another thread awaits it. */
    default Activity activity() {
      return Activity.STARTING;
    }

    /** Has the process end as CANCELLED, unless it has ended already. Another thread awaits it. */
    default void stop() {}
  }
}
