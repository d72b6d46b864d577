package casestream.cli.collect;

import casestream.avro.ResultBatch;
import casestream.cli.console.Progress;
import casestream.cli.console.Stop;
import casestream.cli.publish.RunEnds;
import java.io.IOException;
import java.util.Optional;

/** Waits for the results of a run and hands them over in order. It ends by counts, not silence. */
public final class Collector {
  private final StoredRun run;
  private final Company company;

  /** The publisher and the worker that this same process runs for the run, if it runs any. */
  public interface Company {
    /** For a command that only collects. */
    Company NONE = new Company() {};

    /** Called often. Throws if either has failed. */
    default void check() throws IOException {}

    default boolean publishes() {
      return false;
    }

    default boolean solves() {
      return false;
    }

    default long publishedCases() {
      return 0;
    }
  }

  /** Collects {@code run}. */
  public Collector(StoredRun run, Company company) {
    this.run = run;
    this.company = company;
  }

  /** Returns when the run is whole or the handler is satisfied, and throws if it never will be. */
  public void collect(ResultHandler handler) throws IOException {
    StallWatch watch = new StallWatch(run, company);
    try (RunReader<ResultBatch> reader = RunReader.ofResults(run);
        Progress progress = new Progress(run.connection().terminal())) {
      while (!reader.isWhole() && !handler.isSatisfied()) {
        run.connection().terminal().checkpoint();
        company.check();
        RunEnds.requireWanted(run.status());
        ResultBatch result = reader.nextReady();
        if (result != null) {
          handler.accept(result);
        } else if (reader.advance()) {
          watch.progressed();
        } else {
          Optional<String> deadEnd = reader.deadEnd();
          if (deadEnd.isPresent()) {
            throw Stop.unfinished("run " + run.id() + " cannot finish: " + deadEnd.get());
          }
          watch.stalled(reader.awaited());
        }
        progress.update(handler.cases(), Math.max(run.knownCases(), company.publishedCases()));
      }
    }
  }
}
