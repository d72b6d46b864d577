package casestream.pipeline.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Failure;
import casestream.avro.SeedRange;
import casestream.avro.Task;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.judge.program.BuildException;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.shrink.Shrinker;
import casestream.judge.spec.SpecSetup;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.problems.builtin.Problems;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.Specs;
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
import java.util.Optional;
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
      return conclude(judging.run(), tally);
    } catch (StoppedException | UnfinishedException | BadInputException e) {
      if (tally.cases() > 0) {
        listener.info("so far, " + tally.describe());
      }
      throw e;
    }
  }

  /** A saved failure, and the batch that it came from. */
  private record Saved(Finding finding, CaseBatch batch) {}

  private JudgedRun conclude(StoredRun run, Tally tally) throws IOException {
    Optional<Task> task = run.firstTask();
    Optional<SlowestInput> slowest = Optional.empty();
    List<Finding> findings = new ArrayList<>();
    if (!tally.failures().isEmpty()) {
      Optional<SpecSetup> spec = task.map(Task::getSpec).map(Specs::setupOf);
      findings = shrinkAll(run, saveAll(run, tally, spec), spec);
      // For the report, which takes the failures of several programs from their results instead.
      // An interrupted command no longer waits for the cluster.
      if (!tally.isByProgram() && Finding.severityOf(findings) != Severity.INTERRUPTED) {
        store(run, tally, findings);
      }
    } else if (tally.severity() == Severity.NONE && tally.slowest().isPresent()) {
      slowest =
          SlowestInput.save(
              run, tally.slowest().get(), out.resolve(run.id()), programs, cancellation);
    }
    return new JudgedRun(run.id(), run.opened().getRecipe(), task, tally, findings, slowest);
  }

  private List<Saved> saveAll(StoredRun run, Tally tally, Optional<SpecSetup> spec)
      throws IOException {
    List<Saved> saved = new ArrayList<>();
    try (RunReader<CaseBatch> batches = run.readCases()) {
      CaseBatch batch = null;
      for (Tally.Kept kept : tally.failures()) {
        if (batch == null || batch.getSequence() != kept.sequence()) {
          batch =
              batches
                  .find(Topics.PROGRAMS_LANE, kept.sequence())
                  .orElseThrow(
                      () -> new UnfinishedException("a batch of run " + run.id() + " is missing"));
        }
        Path folder = folder(run, saved.size() + 1);
        Optional<String> program =
            tally.isByProgram() ? Optional.of(kept.program()) : Optional.empty();
        Finding.Origin origin = originOf(batch, kept.failure(), spec, program);
        saved.add(new Saved(save(run, origin, kept.failure(), folder), batch));
      }
    }
    return saved;
  }

  private Path folder(StoredRun run, int ordinal) {
    return out.resolve(run.id()).resolve("failure-" + ordinal);
  }

  /** A program's failures that shrink to the same input become one, and the folders close up. */
  private List<Finding> shrinkAll(StoredRun run, List<Saved> saved, Optional<SpecSetup> spec)
      throws IOException {
    List<Finding> findings = new ArrayList<>();
    boolean wanted = !budget.isZero();
    for (Saved next : saved) {
      Finding finding = next.finding.movedTo(folder(run, findings.size() + 1));
      Optional<Shrinker> shrinker = Shrinkers.of(finding, next.batch, spec);
      if (wanted && finding.verdict() != VerdictCode.JE && shrinker.isPresent()) {
        finding =
            shrink(
                finding, shrinker.get(), next.batch.getTask(), run, budget.dividedBy(saved.size()));
        wanted = !finding.shrinking().wasInterrupted();
      }
      if (!finding.shrinking().wasInterrupted() && duplicatesOneOf(finding, findings)) {
        PathUtils.delete(finding.folder());
      } else {
        findings.add(finding);
      }
    }
    return findings;
  }

  private Finding shrink(
      Finding finding, Shrinker shrinker, Task task, StoredRun run, Duration share)
      throws IOException {
    if (programs.firstUntrusted(task).isPresent()) {
      return finding.shrunk(
          finding.diagnosis(),
          new Finding.Shrinking("not shrunk: that needs --accept-programs", false));
    }
    try (Judge judge = programs.newJudge()) {
      JudgeSetup setup = programs.setupFor(run.id(), task, run.texts(), cancellation);
      return new FindingShrinker(judge, setup, listener, cancellation)
          .shrink(finding, shrinker, share);
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }

  private static Finding.Origin originOf(
      CaseBatch batch, Failure failure, Optional<SpecSetup> spec, Optional<String> program) {
    OptionalLong seed = OptionalLong.empty();
    if (batch.getPayload() instanceof SeedRange seeds && spec.isEmpty()) {
      long index = failure.getNumbers().get(0) - 1 - batch.getFiles().get(0).getOffset();
      seed = OptionalLong.of(seeds.getFirst() + index);
    }
    return new Finding.Origin(
        Problems.byId(batch.getProblem().toString()),
        spec.map(SpecSetup::spec),
        failure.getFile().toString(),
        List.copyOf(failure.getNumbers()),
        seed,
        program);
  }

  private static Finding save(StoredRun run, Finding.Origin origin, Failure failure, Path folder) {
    Finding finding =
        new Finding(
            origin,
            failure.getVerdict(),
            StoredDiagnoses.of(failure),
            Finding.Shrinking.NONE,
            folder);
    write(run, finding.original(), failure.getInput());
    write(run, finding.input(), failure.getInput());
    write(run, finding.expected(), failure.getExpected());
    write(run, finding.actual(), failure.getOutput());
    write(run, finding.stderr(), failure.getStderr());
    if (failure.getTranscript() != null) {
      write(run, finding.transcript(), failure.getTranscript());
    }
    origin
        .program()
        .map(name -> TextStore.inline((name + "\n").getBytes(UTF_8)))
        .ifPresent(name -> write(run, finding.programName(), name));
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
          && other.origin().program().equals(finding.origin().program())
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
              finding.origin().file(),
              finding.origin().numbers(),
              finding.verdict(),
              finding.diagnosis().detail(),
              texts.whole(finding.input()),
              texts.whole(finding.expected()),
              texts.whole(finding.actual()),
              texts.whole(finding.stderr()),
              finding.diagnosis().culprit().word(),
              finding.diagnosis().outputLine(),
              Files.exists(finding.transcript()) ? texts.whole(finding.transcript()) : null));
    }
    Optional<Done> done = run.status().done();
    if (done.isPresent()) {
      run.announce(Done.newBuilder(done.get()).setCases(tally.cases()).setFindings(stored).build());
    }
  }
}
