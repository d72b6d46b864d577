package casestream.wire;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Sends requests to a registry's addresses, with retries, while a watcher follows the wait. */
final class RegistryRequests {
  private static final long STEP_MILLIS = 100;
  private static final long QUIET_NANOS = SECONDS.toNanos(5);

  private final RegistrySettings settings;
  private final RegistryWatcher watcher;

  /** The address that answered last. It goes first, so that a dead one costs its time once. */
  private volatile int preferred;

  RegistryRequests(RegistrySettings settings, RegistryWatcher watcher) {
    this.settings = settings;
    this.watcher = watcher;
  }

  /**
   * A POST of {@code request}, or a GET if there is none. Refused credentials are not retried here,
   * but count as an outage, since they can be corrected while the work waits.
   */
  RegistryReply send(String path, @Nullable JsonNode request) {
    RegistryReply reply;
    try {
      reply = retrying(path, request);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while waiting for the schema registry");
    }
    if (reply.refusesCredentials()) {
      throw new RegistryUnavailableException(reply.toString());
    }
    return reply;
  }

  private RegistryReply retrying(String path, @Nullable JsonNode request)
      throws InterruptedException {
    long ceiling = Math.min(settings.firstWaitMillis, settings.maxWaitMillis);
    for (int retries = 0; ; retries++) {
      try {
        return fromAnyAddress(path, request);
      } catch (RegistryUnavailableException e) {
        if (retries == settings.maxRetries) {
          throw e;
        }
        watcher.delayed(String.valueOf(e.getMessage()));
      }
      // A random share of the ceiling, so that a pool's workers do not all come back at once.
      pause(ThreadLocalRandom.current().nextLong(ceiling + 1));
      ceiling = Math.min(2 * ceiling, settings.maxWaitMillis);
    }
  }

  private RegistryReply fromAnyAddress(String path, @Nullable JsonNode request)
      throws InterruptedException {
    int first = preferred;
    String cause = "";
    for (int tried = 0; tried < settings.urls.size(); tried++) {
      int index = (first + tried) % settings.urls.size();
      try {
        RegistryReply reply =
            await(new RegistryExchange(settings, settings.urls.get(index), path, request));
        if (!reply.isTransient()) {
          preferred = index;
          return reply;
        }
        cause = reply.toString();
      } catch (RegistryUnavailableException e) {
        cause = String.valueOf(e.getMessage());
      }
    }
    throw new RegistryUnavailableException(cause);
  }

  /** A read from a socket cannot be given up, so another thread makes it. */
  private RegistryReply await(RegistryExchange exchange) throws InterruptedException {
    FutureTask<RegistryReply> reply = new FutureTask<>(exchange);
    Thread thread = new Thread(reply, "registry-request");
    thread.setDaemon(true);
    thread.start();
    long start = System.nanoTime();
    while (true) {
      try {
        return reply.get(STEP_MILLIS, MILLISECONDS);
      } catch (TimeoutException e) {
        watcher.check();
        if (System.nanoTime() - start > QUIET_NANOS) {
          watcher.delayed("the schema registry at " + exchange.url() + " is slow to answer");
        }
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
      }
    }
  }

  private void pause(long millis) throws InterruptedException {
    for (long left = millis; left > 0; left -= STEP_MILLIS) {
      watcher.check();
      Thread.sleep(Math.min(left, STEP_MILLIS));
    }
  }
}
