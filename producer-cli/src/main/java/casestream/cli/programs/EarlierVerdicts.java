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

  /** Every batch must be asked for, in order. */
  Optional<Batch> of(long sequence) throws IOException {
    Optional<ResultBatch> result =
        ended ? Optional.empty() : results.find(Topics.PROGRAMS_LANE, sequence);
    if (result.isEmpty() || !(result.get().getAnswers() instanceof Verdicts verdicts)) {
      return Optional.empty();
    }
    ended = !keptGoing && verdicts.getVerdicts().stream().anyMatch(v -> v != VerdictCode.AC);
    return Optional.of(new Batch(verdicts, new CaseNumbers(result.get().getFiles())));
  }

  @Override
  public void close() throws IOException {
    results.close();
  }
}
