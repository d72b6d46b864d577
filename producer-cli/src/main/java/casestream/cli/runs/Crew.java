package casestream.cli.runs;

import casestream.cli.collect.Collector;
import casestream.cli.collect.StoredRun;
import casestream.cli.local.Connection;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Publication;
import casestream.problems.Problems;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Toolbox;
import casestream.stream.worker.Worker;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The publisher and the worker that a command runs beside its collector. Either is optional. */
final class Crew implements Collector.Company, AutoCloseable {
  private static final long WIND_UP_MILLIS = 3_000;

  private final StoredRun run;
  private @Nullable Publishing publishing;
  private @Nullable Solving solving;
  private @Nullable Worker worker;

  private record Publishing(Publication publication, FutureTask<Boolean> task) {}

  private record Solving(Predicate<BatchKey> wanted, Toolbox toolbox, int threads) {}

  Crew(StoredRun run) {
    this.run = run;
  }

  void publish(Publication publication, Feed feed) {
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              publication.publish(feed);
              return true;
            });
    publishing = new Publishing(publication, task);
    Thread thread = new Thread(task, "publisher");
    thread.setDaemon(true);
    thread.start();
  }

  void solve(Predicate<BatchKey> wanted, Toolbox toolbox, int threads) {
    solving = new Solving(wanted, toolbox, threads);
  }

  @Override
  public void check() throws IOException {
    if (publishing != null && publishing.task.isDone()) {
      awaitPublisher(0);
    }
    if (worker != null) {
      worker.check();
    } else if (solving != null) {
      int threads = isSlight() ? 1 : solving.threads;
      Connection connection = run.connection();
      var setup =
          new Worker.Setup(
              connection.cluster(), connection.board(), Problems.all(), solving.toolbox, threads);
      worker = Worker.forRun(setup, run.id(), run.starts(List.of(Topics.CASES)), solving.wanted);
    }
  }

  /** Each thread adds to the time of a start, so a run of one batch a lane gets only one. */
  private boolean isSlight() throws IOException {
    while (publishing != null && !publishing.publication.hasFullBatch()) {
      if (awaitPublisher(2)) {
        return !publishing.publication.hasFullBatch();
      }
      run.connection().terminal().checkpoint();
    }
    return false;
  }

  /** Waits until the run is sealed, if this process publishes it. */
  void awaitSealed() throws IOException {
    while (!awaitPublisher(100)) {
      run.connection().terminal().checkpoint();
    }
  }

  /** Whether the publisher has finished. Throws what it threw. */
  private boolean awaitPublisher(long millis) throws IOException {
    try {
      return publishing == null || publishing.task.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while publishing", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  @Override
  public boolean publishes() {
    return publishing != null;
  }

  @Override
  public boolean solves() {
    return solving != null;
  }

  @Override
  public long publishedCases() {
    return publishing == null ? 0 : publishing.publication.cases();
  }

  @Override
  public void close() {
    if (publishing != null) {
      publishing.publication.abandon();
      try {
        awaitPublisher(WIND_UP_MILLIS);
      } catch (IOException | RuntimeException e) {
        // The command is already ending, with the error that matters.
      }
    }
    if (worker != null) {
      worker.close();
    }
  }
}
