package casestream.pipeline;

import casestream.avro.Recipe;
import casestream.judge.results.ResultCache;
import casestream.pipeline.collect.Collector;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredRun;
import casestream.problems.builtin.Problems;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.worker.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run from its feed to its handler: publishing, solving and collecting, all at once. It
 * asks for a connection only when a run is first needed, so a service can refuse bad input without
 * waiting for a broker. It is for one thread.
 */
public final class Pipeline implements Closeable {
  private final Connector connector;
  private final DataDirectory directory;
  private final TrustedPrograms programs;
  private final WorkSettings settings;
  private final Listener listener;
  private final Cancellation cancellation;
  private final List<Publication> publications = new ArrayList<>();
  private @Nullable Connection connection;

  /** Connects to the cluster, and starts it if need be. */
  @FunctionalInterface
  public interface Connector {
    Connection connect() throws IOException;
  }

  /** {@code programs} are those that a worker in this process may run. */
  public Pipeline(
      Connector connector,
      DataDirectory directory,
      TrustedPrograms programs,
      WorkSettings settings,
      Listener listener,
      Cancellation cancellation) {
    this.connector = connector;
    this.directory = directory;
    this.programs = programs;
    this.settings = settings;
    this.listener = listener;
    this.cancellation = cancellation;
  }

  /** Whether new runs are solved by a worker in this process, and not by a named pool. */
  public boolean solvesLocally() {
    return settings.pool() == null;
  }

  /** Names a new run, so that its programs can be stored before it is executed. */
  public Publication newRun() throws IOException {
    return newRun(Publication.newId());
  }

  /** The same with an id that was needed before the connection. */
  public Publication newRun(String id) throws IOException {
    Publication publication = Publication.prepare(connection(), id, settings.pool(), cancellation);
    publications.add(publication);
    return publication;
  }

  /** See {@link RunCatalog#find}. */
  public StoredRun find(String name) throws IOException {
    return new RunCatalog(connection(), directory, listener).find(name);
  }

  /** Opens a new run, and takes it to its end. */
  public StoredRun execute(
      Publication publication,
      RunKind kind,
      @Nullable Recipe recipe,
      Feed feed,
      ResultHandler handler)
      throws IOException {
    StoredRun run =
        publication.open(new RunCatalog(connection(), directory, listener), kind, recipe);
    try (LocalTasks tasks = localTasks(run)) {
      if (solvesLocally()) {
        tasks.solve(key -> true);
      }
      tasks.publish(publication, feed);
      new Collector(listener, cancellation).collect(run, tasks, handler);
    } catch (StoppedException stop) {
      throw withAdvice(stop, run, handler);
    }
    return run;
  }

  /**
   * Finishes a run with a worker of this process, whatever its pool. It solves the batches that
   * have no result, and those that their workers could not solve.
   *
   * @param feed makes the run's cases again, if some are missing and it has a recipe
   */
  public StoredRun resume(StoredRun run, Function<Recipe, Feed> feed, ResultHandler handler)
      throws IOException {
    try (LocalTasks tasks = localTasks(run)) {
      Resumption.Remaining remaining = new Resumption(run, listener, cancellation).begin();
      remaining.solved().ifPresent(solved -> tasks.solve(key -> !solved.isSettled(key)));
      if (remaining.publishes().isPresent()) {
        tasks.publish(
            Publication.resume(connection(), run, remaining.solved().orElseThrow(), cancellation),
            feed.apply(remaining.publishes().get()));
      }
      new Collector(listener, cancellation).collect(run, tasks, handler);
    } catch (StoppedException stop) {
      throw withAdvice(stop, run, handler);
    }
    return run;
  }

  /** Starts a worker in the named pool of the settings. The caller closes it. */
  public Worker joinPool() throws IOException {
    // So that it skips the runs that are over, and does not solve them again.
    connection().events().catchUp();
    return Worker.join(
        workerParts(), settings.threads(), Objects.requireNonNull(settings.pool()), listener::info);
  }

  private LocalTasks localTasks(StoredRun run) throws IOException {
    return new LocalTasks(run, workerParts(), settings.threads(), cancellation);
  }

  private Worker.Parts workerParts() throws IOException {
    return new Worker.Parts(
        connection().cluster(),
        connection().events(),
        Problems.all(),
        programs,
        new ResultCache(directory.resultsFolder()),
        listener,
        cancellation);
  }

  private Connection connection() throws IOException {
    if (connection == null) {
      connection = connector.connect();
    }
    return connection;
  }

  private StoppedException withAdvice(
      StoppedException cause, StoredRun run, ResultHandler handler) {
    if (!cause.isByUser()) {
      return cause;
    }
    StoppedException stop = cause.advising(Quantities.count(handler.cases(), "case") + " done");
    if (run.kind() == RunKind.JUDGE) {
      return stop.advising("to continue: casestream resume " + run.id() + settings.resumeOptions());
    }
    if (run.kind() == RunKind.GENERATE) {
      return stop.advising("the finished tests are written, and the same command builds the rest");
    }
    if (!run.kind().canResume()) {
      return stop.advising("'casestream report " + run.id() + "' shows how far it came");
    }
    if (run.status().sealed().isEmpty() && run.opened().getRecipe() == null) {
      return stop.advising(
          "run " + run.id() + " was not fully published, so it cannot resume: run it again");
    }
    return stop.advising("to continue: casestream resume " + run.id() + settings.resumeOptions());
  }

  @Override
  public void close() throws IOException {
    publications.forEach(Publication::close);
    if (connection != null) {
      connection.close();
    }
  }
}
