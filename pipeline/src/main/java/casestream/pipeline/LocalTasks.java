package casestream.pipeline;

import casestream.avro.ResultBatch;
import casestream.pipeline.collect.LocalProgress;
import casestream.pipeline.messages.Futures;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Pacer;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunKind;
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
  private static final long FINISH_NANOS = TimeUnit.SECONDS.toNanos(15);

  private final StoredRun run;
  private final Worker.Parts workerParts;
  private final int threads;
  private final Cancellation cancellation;
  private @Nullable Publishing publishing;
  private @Nullable Predicate<BatchKey> wanted;
  private volatile @Nullable Worker worker;
  private @Nullable Pacer pacer;

  private record Publishing(Publication publication, FutureTask<Boolean> task) {}

  LocalTasks(StoredRun run, Worker.Parts workerParts, int threads, Cancellation cancellation) {
    this.run = run;
    this.workerParts = workerParts;
    this.threads = threads;
    this.cancellation = cancellation;
  }

  /** This comes after {@link #solve}, if the command has a worker. */
  void publish(Publication publication, Feed feed) {
    // Nobody shares a command's own worker, and a run that is stored whole outlasts even a kill.
    if (wanted == null || run.kind().alwaysRunsPrograms()) {
      pacer = publication.dispatch().pace(wanted == null ? run::poolThreads : this::ownThreads);
    }
    boolean outlastsStop = storesTheRest();
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              if (outlastsStop) {
                StopSignal.ignoreInThisThread();
              }
              publication.publish(feed);
              return true;
            });
    publishing = new Publishing(publication, task);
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
      publishing.publication.dispatch().storeTheRestUnsolved();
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

  /** Whether what was held back is stored when the command stops, for a resume or a replay. */
  private boolean storesTheRest() {
    return pacer != null && !run.kind().makesTests();
  }

  @Override
  public void close() {
    if (publishing == null) {
      closeWorker();
      return;
    }
    Publication publication = publishing.publication;
    if (storesTheRest()) {
      // Another command may collect the answers of a run. Nobody is waiting for other results.
      if (run.kind() != RunKind.RUN) {
        publication.dispatch().storeTheRestUnsolved();
      }
      publication.stopWaiting();
      closeWorker();
      letPublisherFinish(publication);
    }
    publication.abandon();
    hasPublisherEnded(STOP_MILLIS);
    closeWorker();
  }

  /** Waits for as long as it makes progress, up to a limit. */
  private void letPublisherFinish(Publication publication) {
    long start = System.nanoTime();
    long stored = -1;
    while (publication.cases() > stored && System.nanoTime() - start < FINISH_NANOS) {
      if (stored >= 0) {
        workerParts.listener().waiting("storing the rest of run " + run.id() + ", for up to 15 s");
      }
      stored = publication.cases();
      if (hasPublisherEnded(STOP_MILLIS)) {
        return;
      }
    }
  }

  private boolean hasPublisherEnded(long millis) {
    try {
      return awaitPublisher(millis);
    } catch (IOException | RuntimeException e) {
      // The command is already ending, with the error that matters.
      return true;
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
