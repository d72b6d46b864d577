package casestream.pipeline.collect;

import casestream.avro.FileSlice;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.EndedRuns;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.UnsolvedBatchException;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Waits for the results of a run and hands them over in order. Counts tell it when it has all. */
public record Collector(Listener listener, Cancellation cancellation) {
  /**
   * Marks the run as done when it is whole or the handler is satisfied, and throws if it never will
   * be.
   */
  public void collect(StoredRun run, LocalProgress local, ResultHandler handler)
      throws IOException {
    try (RunReader<ResultBatch> reader = run.readResults(local::arrived)) {
      read(run, reader, local, handler);
    } finally {
      listener.progressEnded();
    }
    local.awaitSealed();
    if (run.status().done().isEmpty()) {
      run.markDone(handler.cases());
    }
  }

  /** Passes on a worker's warnings, once for each kind, and what to do about its trouble. */
  private void warn(StoredRun run, ResultBatch result, Set<String> warnedOf) {
    if (UnsolvedBatchException.dependsOnWorker(result.getOutcome()) && warnedOf.add("")) {
      String again =
          run.kind().canResume() ? "'casestream resume " + run.id() + "'" : "the same command";
      listener.info(
          "no worker could solve a batch; once the cause is gone, " + again + " tries again");
    }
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
    boolean isCutByTime = StoredRun.isCutByTime(run.status());
    long offset = 0;
    while (!reader.isWhole() && !handler.isSatisfied()) {
      cancellation.check();
      local.check();
      EndedRuns.requireWanted(run.status());
      ResultBatch result = reader.nextReady();
      if (result != null) {
        offset = isCutByTime ? requireStartAt(offset, result) : 0;
        warn(run, result, warnedOf);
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
      listener.progress(handler.cases(), handler.isOpenEnded() ? -1 : total(run, local));
    }
  }

  /**
   * Returns where the next batch must start. Two publishers could have cut the cases differently.
   */
  private static long requireStartAt(long offset, ResultBatch result) {
    long next = offset;
    for (FileSlice slice : result.getFiles()) {
      if (slice.getOffset() != next) {
        throw new UnfinishedException(
            "run %s cannot finish: batch %d does not start where the one before it ends; start a new run"
                .formatted(result.getRun(), result.getSequence()));
      }
      next += slice.getCases();
    }
    return next;
  }

  /** The cases of the run; -1 while that is unknown. */
  private static long total(StoredRun run, LocalProgress local) {
    OptionalLong known = local.knownCases();
    return known.isEmpty() && run.status().sealed().isEmpty()
        ? -1
        : Math.max(run.knownCases(), known.orElse(0));
  }
}
