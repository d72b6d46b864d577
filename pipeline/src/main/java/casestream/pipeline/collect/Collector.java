package casestream.pipeline.collect;

import casestream.avro.Done;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.EndedRuns;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Waits for the results of a run and hands them over in order. Counts tell it when it has all. */
public record Collector(Listener listener, Cancellation cancellation) {
  /**
   * Marks the run as done when it is whole or the handler is satisfied, and throws if it never will
   * be.
   */
  public void collect(StoredRun run, LocalProgress local, ResultHandler handler)
      throws IOException {
    try (RunReader<ResultBatch> reader = run.readResults()) {
      read(run, reader, local, handler);
    } finally {
      listener.progressEnded();
    }
    local.awaitSealed();
    if (run.status().done().isEmpty()) {
      run.announce(new Done(handler.cases(), List.of()));
    }
  }

  /** Passes on a worker's warnings, once for each kind. */
  private void warn(ResultBatch result, Set<String> warnedOf) {
    if (result.getAnswers() instanceof Verdicts verdicts) {
      verdicts
          .getWarnings()
          .forEach(
              (kind, text) -> {
                if (warnedOf.add(kind.toString())) {
                  listener.warning(text.toString());
                }
              });
    }
  }

  private void read(
      StoredRun run, RunReader<ResultBatch> reader, LocalProgress local, ResultHandler handler)
      throws IOException {
    StallWatch watch = new StallWatch(run, local, listener);
    Set<String> warnedOf = new HashSet<>();
    while (!reader.isWhole() && !handler.isSatisfied()) {
      cancellation.check();
      local.check();
      EndedRuns.requireWanted(run.status());
      ResultBatch result = reader.nextReady();
      if (result != null) {
        warn(result, warnedOf);
        handler.accept(result);
      } else if (reader.advance()) {
        watch.progressed();
      } else {
        Optional<String> cause = reader.deadLetterCause();
        if (cause.isPresent()) {
          throw new UnfinishedException("run " + run.id() + " cannot finish: " + cause.get());
        }
        watch.stalled(reader.awaited());
      }
      long total = Math.max(run.knownCases(), local.publishedCases());
      listener.progress(handler.cases(), handler.isOpenEnded() ? -1 : total);
    }
  }
}
