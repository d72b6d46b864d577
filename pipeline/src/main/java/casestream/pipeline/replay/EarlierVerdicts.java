package casestream.pipeline.replay;

import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.pipeline.runs.BatchLookup;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.Optional;

/**
 * The verdicts that a stored run reported. Workers may have judged batches past the failure that
 * ended it; how many is a matter of timing, so those do not count.
 */
final class EarlierVerdicts {
  private final BatchLookup<ResultBatch> results;
  private final boolean keptGoing;
  private boolean ended;

  record Batch(Verdicts verdicts, CaseNumbers numbers) {}

  /** {@code keptGoing} says whether the run went on after its first failure. */
  EarlierVerdicts(BatchLookup<ResultBatch> results, boolean keptGoing) {
    this.results = results;
    this.keptGoing = keptGoing;
  }

  /** Whether a program failed any case of a run. */
  static boolean hasFailure(StoredRun run) throws IOException {
    try (RunReader<ResultBatch> all = run.readResults()) {
      for (ResultBatch result = all.nextStored(); result != null; result = all.nextStored()) {
        if (result.getAnswers() instanceof Verdicts verdicts && anyFailed(verdicts)) {
          return true;
        }
      }
      return false;
    }
  }

  private static boolean anyFailed(Verdicts verdicts) {
    return verdicts.getVerdicts().stream().anyMatch(Tally::isFailure);
  }

  /** Every batch must be asked for, in order. */
  Optional<Batch> of(long sequence) throws IOException {
    Optional<ResultBatch> result =
        ended ? Optional.empty() : results.find(Topics.PROGRAMS_LANE, sequence);
    if (result.isEmpty() || !(result.get().getAnswers() instanceof Verdicts verdicts)) {
      return Optional.empty();
    }
    ended = !keptGoing && anyFailed(verdicts);
    return Optional.of(new Batch(verdicts, new CaseNumbers(result.get().getFiles())));
  }
}
