package casestream.cli.programs;

import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.cli.collect.RunReader;
import casestream.cli.collect.StoredRun;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.Topics;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/**
 * The verdicts that a stored run reported. Workers may have judged batches past the failure that
 * ended it; how many is a matter of timing, so those do not count.
 */
public final class EarlierVerdicts implements Closeable {
  private final RunReader<ResultBatch> results;
  private final boolean keptGoing;
  private boolean ended;

  record Batch(Verdicts verdicts, CaseNumbers numbers) {}

  /** Reads {@code run}, whose batches have tasks like {@code task}. */
  public EarlierVerdicts(StoredRun run, Task task) {
    results = RunReader.ofResults(run);
    keptGoing = task.getKeepGoing();
  }

  /** Whether a program failed any case of a run. */
  public static boolean hasFailure(StoredRun run) throws IOException {
    try (RunReader<ResultBatch> all = RunReader.ofResults(run)) {
      for (ResultBatch result = all.nextStored(); result != null; result = all.nextStored()) {
        if (result.getAnswers() instanceof Verdicts verdicts && anyFailed(verdicts)) {
          return true;
        }
      }
      return false;
    }
  }

  private static boolean anyFailed(Verdicts verdicts) {
    return verdicts.getVerdicts().stream().anyMatch(verdict -> verdict != VerdictCode.AC);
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

  @Override
  public void close() throws IOException {
    results.close();
  }
}
