package casestream.pipeline.runs;

import casestream.avro.Sealed;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How far a run has come.
 *
 * @param cases how many are known so far
 * @param rate in cases a second; 0 if it is not known yet
 * @param workers those that are live in its pool
 * @param shares how many cases each worker has solved, live or not
 */
public record RunProgress(
    RunState state,
    long cases,
    long solved,
    long rate,
    Set<String> workers,
    Map<String, Long> shares) {
  /** Counts the run's results. A run that has them all is done, collected or not. */
  public static RunProgress of(StoredRun run) throws IOException {
    ResultIndex results = run.indexResults();
    RunState state = RunState.of(run);
    Optional<Sealed> sealed = run.status().sealed();
    if (state == RunState.SOLVING
        && sealed.isPresent()
        && results.batches()
            >= sealed.get().getBatches().values().stream().mapToLong(n -> n).sum()) {
      state = RunState.DONE;
    }
    return new RunProgress(
        state,
        Math.max(run.knownCases(), results.cases()),
        results.cases(),
        results.rate(),
        workers(run),
        results.casesByWorker());
  }

  /** A broker that has just started still lists the workers that died with it. */
  private static Set<String> workers(StoredRun run) {
    return run.isOnOwnBroker() ? Set.of() : run.poolMembers();
  }

  /** The state alone, which for most runs takes no reading. */
  public static RunState stateOf(StoredRun run) throws IOException {
    ForeignRuns.sealIfWhole(run);
    RunState state = RunState.of(run);
    return state == RunState.SOLVING ? of(run).state : state;
  }
}
