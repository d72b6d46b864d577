package casestream.pipeline.runs;

import casestream.avro.Sealed;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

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
    RunState state = markedState(run, resultEnds(run.connection()));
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
    return stateOf(run, resultEnds(run.connection()));
  }

  static RunState stateOf(StoredRun run, Map<TopicPartition, Long> resultEnds) throws IOException {
    ForeignRuns.sealIfWhole(run);
    RunState state = markedState(run, resultEnds);
    return state == RunState.SOLVING ? of(run).state : state;
  }

  private static RunState markedState(StoredRun run, Map<TopicPartition, Long> resultEnds)
      throws IOException {
    RunState state = RunState.of(run);
    return state == RunState.DONE && LostResults.affect(run, resultEnds) ? RunState.SOLVING : state;
  }

  static Map<TopicPartition, Long> resultEnds(Connection connection) {
    return connection.cluster().offsets(Topics.results(), OffsetSpec.latest());
  }
}
