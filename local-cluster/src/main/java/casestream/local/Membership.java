package casestream.local;

import casestream.local.DirectoryLock.Claim;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * This process's part in a data directory, which changes as others come and go. When the host ends,
 * a guest starts the broker and the registry again on the same ports, and every client reconnects
 * by itself. When a {@code serve} arrives, the host stops them and becomes its guest.
 */
final class Membership implements Closeable {
  private static final Duration WATCH_PERIOD = Duration.ofMillis(50);

  /** Long enough to have read the last events of a process that has just left. */
  private static final Duration SETTLING = Duration.ofSeconds(2);

  private final DataDirectory directory;
  private final Listener listener;
  private final StopSignal stop;
  private final DirectoryLock lock;
  private boolean enteredAsHost;
  private volatile @Nullable HostedCluster hosted;
  private volatile boolean isClosing;
  private volatile boolean hasMetServe;
  private volatile long aloneFrom = System.nanoTime();

  Membership(DataDirectory directory, Listener listener, StopSignal stop) throws IOException {
    this.directory = directory;
    this.listener = listener;
    this.stop = stop;
    lock = new DirectoryLock(directory);
  }

  /** Joins the host, or starts the cluster and then admits nobody before {@link #admitGuests}. */
  BrokerHost enter(Access access, ListenAddress listen) throws IOException {
    Optional<BrokerHost> other =
        new Admission(directory, lock, listener, stop).enter(access, listen);
    enteredAsHost = other.isEmpty();
    if (other.isEmpty()) {
      return start(lock.portsToShare(), access == Access.SERVE ? listen : null);
    }
    ListenAddress shared = other.get().shared();
    hasMetServe = other.get().serving();
    if (shared != null && access != Access.JOIN) {
      watch(shared);
    }
    return other.get().forGuests();
  }

  private BrokerHost start(ListenAddress shared, @Nullable ListenAddress served)
      throws IOException {
    HostedCluster cluster = new HostedCluster(directory, listener, stop);
    hosted = cluster;
    return cluster.start(shared, served);
  }

  boolean enteredAsHost() {
    return enteredAsHost;
  }

  /** For a process that {@link #enter} has made the host. */
  void admitGuests(BrokerHost self) throws IOException {
    lock.publish(self);
    ListenAddress shared = self.shared();
    if (shared != null && !self.serving()) {
      watch(shared);
    }
  }

  /** The process that runs the broker now, if one is ready. */
  Optional<BrokerHost> host() throws IOException {
    return lock.host();
  }

  /**
   * Whether no other process can be connected. The clients of a {@code serve} make no claim, and
   * come back when it does, so this is never so again once there has been one.
   */
  boolean isAlone() {
    try {
      return !hasMetServe
          && lock.holds(Claim.PUBLISHED)
          && !lock.isClaimed(Claim.GUEST)
          && !lock.isClaimed(Claim.SERVE)
          && System.nanoTime() - aloneFrom >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void watch(ListenAddress shared) {
    Thread watcher = new Thread(() -> keepClusterRunning(shared), "membership");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Goes on after Ctrl-C, since a command needs the broker in order to end well. */
  private void keepClusterRunning(ListenAddress shared) {
    try {
      while (!isClosing) {
        changePartIfDue(shared);
        LockSupport.parkNanos(WATCH_PERIOD.toNanos());
      }
    } catch (IOException | RuntimeException | Error e) {
      String cause = e instanceof IOException io ? IoErrors.describe(io) : e.getMessage();
      stop.raise(
          StoppedException.because(
              "cannot keep the broker of %s running: %s".formatted(directory.root(), cause)));
    }
  }

  private synchronized void changePartIfDue(ListenAddress shared) throws IOException {
    if (isClosing) {
      return;
    }
    if (lock.isClaimed(Claim.SERVE)) {
      hasMetServe = true;
      if (hosted != null) {
        giveWay();
      }
    } else if (hosted == null && lock.tryClaim(Claim.HOST)) {
      BrokerHost self = start(shared, null);
      aloneFrom = System.nanoTime() + SETTLING.toNanos();
      lock.publish(self);
      lock.release(Claim.GUEST);
    } else if (lock.isClaimed(Claim.GUEST)) {
      aloneFrom = System.nanoTime() + SETTLING.toNanos();
    }
  }

  private void giveWay() throws IOException {
    lock.claim(Claim.GUEST);
    if (!stopHosting()) {
      throw new UnfinishedException("it did not stop when 'casestream serve' asked for it");
    }
    hosted = null;
    lock.release(Claim.HOST);
  }

  /** Whether the broker's files are now free for another process. */
  private boolean stopHosting() throws IOException {
    HostedCluster cluster = hosted;
    lock.withdraw();
    return cluster == null || cluster.stop();
  }

  @Override
  public void close() throws IOException {
    isClosing = true;
    // Waits for a start or a handover that is under way.
    synchronized (this) {
      if (stopHosting()) {
        lock.close();
      } else {
        lock.keepUntilExit();
      }
    }
  }
}
