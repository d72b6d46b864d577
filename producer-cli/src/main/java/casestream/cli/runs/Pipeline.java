package casestream.cli.runs;

import casestream.avro.Done;
import casestream.avro.Recipe;
import casestream.cli.collect.Collector;
import casestream.cli.collect.ResultHandler;
import casestream.cli.collect.RunState;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Quantities;
import casestream.cli.console.Stop;
import casestream.cli.local.Connection;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Publication;
import casestream.cli.publish.RunEnds;
import casestream.stream.worker.Pools;
import casestream.stream.worker.Toolbox;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run from its feed to its handler: publishing, solving and collecting, all at once.
 *
 * @param toolbox the programs that this process may run
 * @param threads of the worker that this process brings for a run that has no named pool
 * @param resumeOptions what {@code resume} must be given to continue where this command stops
 */
public record Pipeline(Connection connection, Toolbox toolbox, int threads, String resumeOptions) {

  /** Opens and finishes a new run. */
  public StoredRun execute(
      Publication publication,
      String command,
      @Nullable Recipe recipe,
      Feed feed,
      ResultHandler handler)
      throws IOException {
    StoredRun run = new StoredRun(connection, publication.run(), publication.open(command, recipe));
    try (Crew crew = new Crew(run)) {
      crew.publish(publication, feed);
      if (!Pools.isNamed(run.pool())) {
        crew.solve(key -> true, toolbox, threads);
      }
      finish(run, crew, handler);
    } catch (Stop stop) {
      throw advise(stop, run, handler);
    }
    return run;
  }

  /**
   * Finishes a run with a worker of this process, whatever its pool, and solves no batch twice.
   *
   * @param feed makes the run's batches again, if it was left unsealed and has a recipe
   */
  public StoredRun resume(StoredRun run, Function<Recipe, Feed> feed, ResultHandler handler)
      throws IOException {
    RunEnds.requireWanted(run.status());
    try (Crew crew = new Crew(run)) {
      if (run.status().sealed().isEmpty() && !run.isForeign()) {
        Recipe recipe = run.opened().getRecipe();
        if (recipe == null) {
          requirePublisher(run);
        } else {
          // If the first publisher is alive after all, both send the same batches.
          Census stored = Census.ofBatches(run);
          crew.publish(
              Publication.resume(connection, run.id(), run.opened(), stored::has),
              feed.apply(recipe));
        }
      }
      if (!run.status().isOver()) {
        Census solved = Census.ofResults(run);
        crew.solve(key -> !solved.has(key), toolbox, threads);
      }
      finish(run, crew, handler);
    } catch (Stop stop) {
      throw advise(stop, run, handler);
    }
    return run;
  }

  private static void requirePublisher(StoredRun run) {
    if (RunState.of(run) == RunState.INCOMPLETE) {
      throw RunState.incomplete(run);
    }
  }

  /** Waits for a run that others publish and solve. */
  public static void collect(StoredRun run, ResultHandler handler) throws IOException {
    try (Crew crew = new Crew(run)) {
      finish(run, crew, handler);
    }
  }

  private static void finish(StoredRun run, Crew crew, ResultHandler handler) throws IOException {
    new Collector(run, crew).collect(handler);
    crew.awaitSealed();
    if (run.status().done().isEmpty()) {
      run.connection().board().announce(run.id(), new Done(handler.cases(), List.of()));
    }
  }

  private Stop advise(Stop cause, StoredRun run, ResultHandler handler) {
    if (!cause.isInterruption()) {
      return cause;
    }
    Stop stop = cause.advising(Quantities.count(handler.cases(), "case") + " done");
    if (run.endsInComparison()) {
      return stop.advising("'casestream report " + run.id() + "' shows how far it came");
    }
    if (run.status().sealed().isEmpty() && run.opened().getRecipe() == null) {
      return stop.advising(
          "run " + run.id() + " was not fully published, so it cannot resume: run it again");
    }
    return stop.advising("to continue: casestream resume " + run.id() + resumeOptions);
  }
}
