package casestream.pipeline;

import casestream.avro.Recipe;
import casestream.avro.Sealed;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.EndedRuns;
import casestream.pipeline.runs.LostResults;
import casestream.pipeline.runs.PublisherWatch;
import casestream.pipeline.runs.ResultIndex;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Works out what a stored run still needs, and reopens it for that. */
record Resumption(StoredRun run, Listener listener, Cancellation cancellation) {
  /**
   * What is left to do.
   *
   * @param publishes the recipe whose missing batches must be sent, if there are any
   * @param solved the results that stand; empty if no worker is needed
   */
  record Remaining(Optional<Recipe> publishes, Optional<ResultIndex> solved) {}

  /** Throws if the run can never be finished. */
  Remaining begin() throws IOException {
    EndedRuns.requireWanted(run.status());
    ResultIndex solved = run.indexResults();
    boolean hasLostResults = LostResults.affect(run);
    if (run.status().done().isPresent() && !solved.hasRetries() && !hasLostResults) {
      return new Remaining(Optional.empty(), Optional.empty());
    }
    if (hasLostResults) {
      listener.info("some results of run " + run.id() + " were lost, and are solved again");
    }
    Optional<Sealed> sealed = run.status().sealed();
    boolean publishes =
        !run.isForeign()
            && (sealed.isPresent() ? hasLostBatches(sealed.get(), solved) : takesOver(solved));
    // A run whose publisher is alive gets only a further worker.
    if (publishes || sealed.isPresent() || solved.hasRetries()) {
      run.reopen();
    }
    return new Remaining(
        publishes ? Optional.of(run.opened().getRecipe()) : Optional.empty(), Optional.of(solved));
  }

  private boolean hasLostBatches(Sealed sealed, ResultIndex solved) throws IOException {
    Set<BatchKey> stored = run.storedBatches();
    List<BatchKey> lost =
        sealed.getBatches().entrySet().stream()
            .flatMap(
                lane ->
                    IntStream.range(0, Math.toIntExact(lane.getValue()))
                        .mapToObj(n -> new BatchKey(run.id(), lane.getKey().toString(), n)))
            .filter(key -> !stored.contains(key))
            .toList();
    if (run.opened().getRecipe() != null) {
      return !lost.isEmpty();
    }
    if (!lost.stream().allMatch(solved::isSettled)) {
      throw new UnfinishedException(
          "run " + run.id() + " cannot finish: some of its cases were lost; run its inputs again");
    }
    return false;
  }

  /** Whether to publish the rest of an unsealed run. */
  private boolean takesOver(ResultIndex solved) {
    boolean isIncomplete = RunState.of(run) == RunState.INCOMPLETE;
    if (run.opened().getRecipe() == null) {
      if (isIncomplete) {
        throw RunState.incomplete(run);
      }
      return false;
    }
    // If the first publisher of a run without programs is alive, both send the same batches.
    if (isIncomplete || !StoredRun.isCutByTime(run.status())) {
      return true;
    }
    // Reopening the run for a retry stops its publisher.
    return solved.hasRetries() || !new PublisherWatch(run).awaitSign(listener, cancellation);
  }
}
