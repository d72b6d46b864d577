package casestream.pipeline.verdicts;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Failure;
import casestream.avro.SeedRange;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.problems.builtin.Problems;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.StoredDiagnoses;
import casestream.stream.tasks.TextBudget;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the kept failures of a run into findings. Each is saved as it was found before it is
 * shrunk, so an interruption loses nothing.
 *
 * @param budget for shrinking, shared among the failures
 */
public record FailureProcessor(
    TrustedPrograms programs,
    Path out,
    Duration budget,
    Listener listener,
    Cancellation cancellation) {
  /** The runs topic is read whole by every command, so it gets only small texts inline. */
  private static final int INLINE_ROOM = 8_000;

  /** Takes a run to its end, with a tally as its handler. */
  @FunctionalInterface
  public interface Judging {
    StoredRun run() throws IOException;
  }

  /** Judges, and then processes the failures. If it is cut short, it reports how far it came. */
  public JudgedRun judge(Tally tally, Judging judging) throws IOException {
    try {
      StoredRun run = judging.run();
      return new JudgedRun(run.id(), run.opened().getRecipe(), tally, process(run, tally));
    } catch (StoppedException | UnfinishedException | BadInputException e) {
      if (tally.cases() > 0) {
        listener.info("so far, " + tally.describe());
      }
      throw e;
    }
  }

  /** Saves and shrinks the failures, and stores the findings with the run, for its report. */
  private List<Finding> process(StoredRun run, Tally tally) throws IOException {
    List<Tally.Kept> failures = tally.failures();
    List<Finding> findings = new ArrayList<>();
    if (failures.isEmpty()) {
      return findings;
    }
    try (RunReader<CaseBatch> batches = run.readCases()) {
      CaseBatch batch = null;
      for (Tally.Kept kept : failures) {
        if (batch == null || batch.getSequence() != kept.sequence()) {
          batch =
              batches
                  .find(Topics.PROGRAMS_LANE, kept.sequence())
                  .orElseThrow(
                      () -> new UnfinishedException("a batch of run " + run.id() + " is missing"));
        }
        Finding finding = save(run, batch, kept.failure(), findings.size() + 1);
        if (finding.verdict() != VerdictCode.JE && !budget.isZero()) {
          Duration share = budget.dividedBy(failures.size());
          finding =
              new FindingShrinker(programs, run.texts(), listener, cancellation)
                  .shrink(finding, batch, share);
        }
        if (duplicatesOneOf(finding, findings)) {
          PathUtils.delete(finding.folder());
        } else {
          findings.add(finding);
        }
      }
    }
    store(run, tally, findings);
    return findings;
  }

  private Finding save(StoredRun run, CaseBatch batch, Failure failure, int ordinal) {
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
            StoredDiagnoses.of(failure),
            "not shrunk",
            seed,
            out.resolve(run.id()).resolve("failure-" + ordinal));
    write(run, finding.original(), failure.getInput());
    write(run, finding.input(), failure.getInput());
    write(run, finding.expected(), failure.getExpected());
    write(run, finding.actual(), failure.getOutput());
    write(run, finding.stderr(), failure.getStderr());
    return finding;
  }

  private static void write(StoredRun run, Path file, @Nullable Text text) {
    Text content = text == null ? TextStore.inline(new byte[0]) : text;
    OutputFile.write(file, stream -> run.texts().copy(content, stream));
  }

  private static boolean duplicatesOneOf(Finding finding, List<Finding> earlier)
      throws IOException {
    for (Finding other : earlier) {
      if (other.verdict() == finding.verdict()
          && Files.mismatch(other.input(), finding.input()) < 0) {
        return true;
      }
    }
    return false;
  }

  private void store(StoredRun run, Tally tally, List<Finding> findings) throws IOException {
    TextBudget texts = new TextBudget(run.id(), run.texts(), INLINE_ROOM);
    List<Failure> stored = new ArrayList<>();
    for (Finding finding : findings) {
      stored.add(
          new Failure(
              finding.file(),
              finding.numbers(),
              finding.verdict(),
              finding.diagnosis().detail(),
              texts.whole(finding.input()),
              texts.whole(finding.expected()),
              texts.whole(finding.actual()),
              texts.whole(finding.stderr()),
              finding.diagnosis().culprit().word(),
              finding.diagnosis().outputLine()));
    }
    run.announce(new Done(tally.cases(), stored));
  }
}
