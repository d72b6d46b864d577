package casestream.local;

import casestream.local.DirectoryLock.Claim;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Lets a command into a data directory: as its host, or as a guest of the process that is. */
record Admission(
    DataDirectory directory, DirectoryLock lock, Listener listener, Cancellation cancellation) {
  /** A {@code serve} that was started at the same moment has made its claim within this time. */
  private static final Duration SERVE_GRACE = Duration.ofSeconds(5);

  /** An ordinary start or handover is over within this time, and needs no comment. */
  private static final Duration QUIET = Duration.ofSeconds(5);

  /**
   * Returns the host that this process has joined, or nothing if it is now the host itself.
   *
   * @param listen where a {@code serve} wants to listen
   */
  Optional<BrokerHost> enter(Access access, ListenAddress listen) throws IOException {
    long start = System.nanoTime();
    while (true) {
      Optional<BrokerHost> host = lock.host();
      if (access == Access.SERVE) {
        claimServe(host, listen);
      }
      if (mayHost(access) && lock.tryClaim(Claim.HOST)) {
        return Optional.empty();
      }
      if (host.isPresent() && suits(access, host.get()) && join(host.get())) {
        return host;
      }
      explainWait(access, host, Duration.ofNanos(System.nanoTime() - start));
      cancellation.pause(50);
    }
  }

  private void claimServe(Optional<BrokerHost> host, ListenAddress listen) throws IOException {
    if (host.isPresent() && host.get().serving()) {
      throw new BadInputException(
          "process %d already serves %s at %s"
              .formatted(host.get().pid(), directory.root(), host.get().bootstrapServer()));
    }
    if (!lock.isClaimed(Claim.SERVE)) {
      // First, so that no command gives up its broker for a serve that cannot start.
      listen.requireFree();
      lock.tryClaim(Claim.SERVE);
    }
  }

  private boolean mayHost(Access access) throws IOException {
    return switch (access) {
      case SERVE -> lock.holds(Claim.SERVE);
      case WORK, BRIEF -> !lock.isClaimed(Claim.SERVE);
      case JOIN -> false;
    };
  }

  /** A command of an earlier release takes every run but its own for dead, so none may start. */
  private static boolean suits(Access access, BrokerHost host) {
    return switch (access) {
      case SERVE -> false;
      case WORK -> host.serving() || host.shared() != null;
      case BRIEF -> true;
      case JOIN -> host.serving();
    };
  }

  /** Looks again once the claim is made, since a host that left before would not have seen it. */
  private boolean join(BrokerHost host) throws IOException {
    if (host.shared() == null && host.serving()) {
      return true;
    }
    Claim claim = host.shared() == null ? Claim.VISITOR : Claim.GUEST;
    if (lock.tryClaim(claim) && lock.host().equals(Optional.of(host))) {
      return true;
    }
    lock.release(claim);
    return false;
  }

  private void explainWait(Access access, Optional<BrokerHost> host, Duration waited)
      throws IOException {
    if (access == Access.JOIN && !lock.isClaimed(Claim.SERVE)) {
      if (waited.compareTo(SERVE_GRACE) > 0) {
        throw new BadInputException(
            "there is no cluster to join: start 'casestream serve' first, or give"
                + " --bootstrap-server and --schema-registry");
      }
      listener.waiting("waiting for 'casestream serve' to start in " + directory.root());
    } else if (host.isPresent() && host.get().shared() == null) {
      listener.waiting(
          "waiting for process %d, an earlier release of casestream that is using %s"
              .formatted(host.get().pid(), directory.root()));
    } else if (waited.compareTo(QUIET) > 0) {
      listener.waiting("waiting for the broker of another command in " + directory.root());
    }
  }
}
