package casestream.cli.programs;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Failure;
import casestream.avro.SeedRange;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.cli.collect.OutputFile;
import casestream.cli.collect.RunReader;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Stop;
import casestream.problems.Problems;
import casestream.stream.topics.Texts;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the kept failures of a run into findings. Each is saved as it was found before it is
 * shrunk, so an interruption loses nothing.
 *
 * @param budget for shrinking, shared among the failures
 */
public record Inquest(StoredRun run, Workbench workbench, Path out, Duration budget) {
  /** The runs topic is read whole by every command, so it gets only small texts inline. */
  private static final int INLINE_ROOM = 8_000;

  /** Saves and shrinks them, and stores the findings with the run, for its report. */
  public List<Finding> hold(Tally tally) throws IOException {
    List<Tally.Kept> failures = tally.failures();
    List<Finding> findings = new ArrayList<>();
    if (failures.isEmpty()) {
      return findings;
    }
    try (RunReader<CaseBatch> batches = RunReader.ofCases(run)) {
      CaseBatch batch = null;
      for (Tally.Kept kept : failures) {
        if (batch == null || batch.getSequence() != kept.sequence()) {
          batch =
              batches
                  .find(Topics.PROGRAMS_LANE, kept.sequence())
                  .orElseThrow(() -> Stop.unfinished("a batch of run " + run.id() + " is missing"));
        }
        Finding finding = save(batch, kept.failure(), findings.size() + 1);
        if (finding.verdict() != VerdictCode.JE && !budget.isZero()) {
          finding =
              new Shrinker(run, workbench, batch, budget.dividedBy(failures.size()))
                  .shrink(finding);
        }
        if (repeats(finding, findings)) {
          Utils.delete(finding.folder().toFile());
        } else {
          findings.add(finding);
        }
      }
    }
    store(tally, findings);
    return findings;
  }

  private Finding save(CaseBatch batch, Failure failure, int ordinal) {
    OptionalLong seed = OptionalLong.empty();
    if (batch.getPayload() instanceof SeedRange seeds) {
      long index = failure.getNumbers().get(0) - 1 - batch.getFiles().get(0).getOffset();
      seed = OptionalLong.of(seeds.getFirst() + index);
    }
    Finding finding =
        new Finding(
            Problems.byId(batch.getProblem().toString()),
            failure.getFile().toString(),
            List.copyOf(failure.getNumbers()),
            failure.getVerdict(),
            failure.getDetail().toString(),
            "not shrunk",
            seed,
            out.resolve(run.id()).resolve("failure-" + ordinal));
    write(finding.original(), failure.getInput());
    write(finding.input(), failure.getInput());
    write(finding.expected(), failure.getExpected());
    write(finding.actual(), failure.getOutput());
    write(finding.stderr(), failure.getStderr());
    return finding;
  }

  private void write(Path file, @Nullable Text text) {
    Text content = text == null ? Texts.inline(new byte[0]) : text;
    OutputFile.write(file, stream -> run.connection().texts().copy(content, stream));
  }

  private static boolean repeats(Finding finding, List<Finding> earlier) throws IOException {
    for (Finding other : earlier) {
      if (other.verdict() == finding.verdict()
          && Files.mismatch(other.input(), finding.input()) < 0) {
        return true;
      }
    }
    return false;
  }

  private void store(Tally tally, List<Finding> findings) throws IOException {
    Evidence evidence = new Evidence(run.id(), run.connection().texts(), INLINE_ROOM);
    List<Failure> stored = new ArrayList<>();
    for (Finding finding : findings) {
      stored.add(
          new Failure(
              finding.file(),
              finding.numbers(),
              finding.verdict(),
              finding.detail(),
              evidence.whole(finding.input()),
              evidence.whole(finding.expected()),
              evidence.whole(finding.actual()),
              evidence.whole(finding.stderr())));
    }
    run.connection().board().announce(run.id(), new Done(tally.cases(), stored));
  }
}
