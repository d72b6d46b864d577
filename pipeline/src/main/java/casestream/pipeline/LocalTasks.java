package casestream.pipeline;

import casestream.avro.ResultBatch;
import casestream.pipeline.collect.LocalProgress;
import casestream.pipeline.messages.Futures;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Pacer;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import casestream.stream.worker.PoolThread;
import casestream.stream.worker.Worker;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The publisher and the worker that a command runs beside its collector. Either is optional. */
final class LocalTasks implements LocalProgress, AutoCloseable {
  private static final long STOP_MILLIS = 3_000;

  private final StoredRun run;
  private final Worker.Parts workerParts;
  private final int threads;
  private final Cancellation cancellation;
  private @Nullable Publishing publishing;
  private @Nullable Predicate<BatchKey> wanted;
  private volatile @Nullable Worker worker;
  private @Nullable Pacer pacer;

  /** Whether the publisher waits for the workers. */
  enum Pacing {
    /** Nobody shares the worker, and a run that is stored whole can be resumed. */
    NEVER,
    /** When the command stops, the rest is stored, so that the run can still be finished. */
    UNTIL_STOPPED,
    /** When the command stops, so does the run. */
    ALWAYS
  }

  private record Publishing(Publication publication, FutureTask<Boolean> task, Pacing pacing) {}

  LocalTasks(StoredRun run, Worker.Parts workerParts, int threads, Cancellation cancellation) {
    this.run = run;
    this.workerParts = workerParts;
    this.threads = threads;
    this.cancellation = cancellation;
  }

  void publish(Publication publication, Feed feed, Pacing pacing) {
    if (pacing != Pacing.NEVER) {
      pacer = publication.pace(() -> publication.isForPool() ? run.poolThreads() : ownThreads());
    }
    if (pacing == Pacing.UNTIL_STOPPED) {
      publication.outlastCancellation();
    }
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              publication.publish(feed);
              return true;
            });
    publishing = new Publishing(publication, task, pacing);
    Thread thread = new Thread(task, "publisher");
    thread.setDaemon(true);
    thread.start();
  }

  private List<PoolThread> ownThreads() {
    Worker own = worker;
    return own == null ? List.of() : own.threads();
  }

  @Override
  public void arrived(ResultBatch result) {
    if (pacer != null) {
      pacer.arrived(result);
    }
  }

  /** Has a worker solve these batches. It starts at the collector's first check. */
  void solve(Predicate<BatchKey> batches) {
    wanted = batches;
  }

  @Override
  public void check() throws IOException {
    if (publishing != null && publishing.task.isDone()) {
      awaitPublisher(0);
    }
    if (worker != null) {
      worker.check();
    } else if (wanted != null) {
      worker =
          Worker.forRun(
              workerParts,
              isSmall() ? 1 : threads,
              run.id(),
              run.starts(List.of(Topics.CASES)),
              wanted);
    }
  }

  /** Each thread adds to the time of a start, so a run of one batch a lane gets only one. */
  private boolean isSmall() throws IOException {
    while (publishing != null && !publishing.publication.hasFullBatch()) {
      if (awaitPublisher(2)) {
        return !publishing.publication.hasFullBatch();
      }
      cancellation.check();
    }
    return false;
  }

  @Override
  public void awaitSealed() throws IOException {
    // A stress run that has found its failure still stores its cases, but needs no more verdicts.
    if (publishing != null && !awaitPublisher(0)) {
      publishing.publication.storeTheRestUnsolved();
      closeWorker();
    }
    while (!awaitPublisher(100)) {
      cancellation.check();
    }
  }

  /** Whether the publisher has finished. Throws what it threw. */
  private boolean awaitPublisher(long millis) throws IOException {
    try {
      return publishing == null || publishing.task.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException | ExecutionException e) {
      throw Futures.causeOf(e);
    }
  }

  @Override
  public boolean publishes() {
    return publishing != null;
  }

  @Override
  public boolean solves() {
    return wanted != null;
  }

  @Override
  public OptionalLong knownCases() {
    return publishing == null ? OptionalLong.of(0) : publishing.publication.knownCases();
  }

  @Override
  public void close() {
    if (publishing != null) {
      if (pacer != null && publishing.pacing == Pacing.UNTIL_STOPPED) {
        pacer.release();
        letPublisherEnd();
      }
      publishing.publication.abandon();
      letPublisherEnd();
    }
    closeWorker();
  }

  private void letPublisherEnd() {
    try {
      awaitPublisher(STOP_MILLIS);
    } catch (IOException | RuntimeException e) {
      // The command is already ending, with the error that matters.
    }
  }

  private void closeWorker() {
    Worker own = worker;
    worker = null;
    if (own != null) {
      own.close();
    }
  }
}
