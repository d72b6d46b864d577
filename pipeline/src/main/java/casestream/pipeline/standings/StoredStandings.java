package casestream.pipeline.standings;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.ExpectationCheck;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.StoredAssessment;
import casestream.avro.StoredConclusion;
import casestream.avro.StoredRoster;
import casestream.avro.TextCases;
import casestream.avro.Verdicts;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Stores the standings of a run on a package, and reads them back. A run of a format before 0.4 has
 * no roster, so its programs are those that its batches name, and nothing is expected of them.
 */
public final class StoredStandings {
  private StoredStandings() {}

  /** A run's roster, and its limits. Without a conclusion, those are of its last batch. */
  private record Published(Roster roster, Optional<ResourceLimits> limits) {}

  /** Adds to a run that is done what its roster and its results do not say. */
  public static void conclude(StoredRun run, JudgedPackage judged) {
    Done done = run.status().done().orElseThrow();
    ResourceLimits limits = judged.limits().orElseThrow();
    StoredConclusion conclusion =
        new StoredConclusion(
            limits.time().toMillis(),
            limits.memoryMib(),
            limits.outputMib(),
            judged.all().stream().map(Standing::check).toList(),
            judged.all().stream().map(standing -> standing.assessment().stored()).toList(),
            judged.scores().map(scores -> List.<CharSequence>copyOf(scores.groups())).orElse(null),
            judged
                .scores()
                .flatMap(scores -> scores.best().stream().boxed().findAny())
                .orElse(null));
    run.announce(new Done(done.getCases(), done.getFindings(), conclusion, done.getEnds()));
  }

  /** Whether a run is one of {@code judge}, or a replay of one. */
  public static boolean areIn(StoredRun run) throws IOException {
    return run.opened().getRoster() != null
        || run.kind() == RunKind.JUDGE
        || (run.kind() == RunKind.REPLAY && hasAnswers(run));
  }

  /** Of our commands, only {@code judge} publishes cases with their answers. */
  private static boolean hasAnswers(StoredRun run) throws IOException {
    try (RunReader<CaseBatch> batches = run.readCases()) {
      for (CaseBatch batch = batches.nextStored(); batch != null; batch = batches.nextStored()) {
        if (!(batch.getPayload() instanceof TextCases texts)) {
          return false;
        }
        if (!texts.getCases().isEmpty()) {
          return texts.getCases().get(0).getAnswer() != null;
        }
      }
      return false;
    }
  }

  /** The standings by the results that are stored now; empty if the run is not on a package. */
  public static Optional<JudgedPackage> read(StoredRun run) throws IOException {
    if (!areIn(run)) {
      return Optional.empty();
    }
    VerdictGrid grid = new VerdictGrid();
    try (RunReader<ResultBatch> all = run.readResults()) {
      for (ResultBatch result = all.nextStored(); result != null; result = all.nextStored()) {
        if (result.getOutcome() == Outcome.SOLVED && result.getAnswers() instanceof Verdicts) {
          grid.accept(result);
        }
      }
    }
    return Optional.of(of(run, grid));
  }

  /** The standings of a run on a package, whose results the caller has read into {@code grid}. */
  public static JudgedPackage of(StoredRun run, VerdictGrid grid) throws IOException {
    StoredRoster stored = run.opened().getRoster();
    Optional<StoredConclusion> conclusion = run.status().done().map(Done::getConclusion);
    Published published =
        stored != null && conclusion.isPresent()
            ? new Published(Roster.of(stored, run.texts()), conclusion.map(StoredStandings::limits))
            : scan(run);
    Roster roster = published.roster;
    List<ExpectationCheck> checks = conclusion.map(StoredConclusion::getChecks).orElse(List.of());
    List<StoredAssessment> assessments =
        conclusion.map(StoredConclusion::getAssessments).orElse(List.of());
    List<Standing> standings = new ArrayList<>();
    for (RosterEntry entry : roster.entries()) {
      List<TestResult> results = grid.row(entry.name());
      int index = standings.size();
      ExpectationCheck check =
          index < checks.size()
              ? checks.get(index)
              : entry.checkWithoutRules(results, roster.tests());
      Assessment assessment =
          index < assessments.size()
              ? Assessment.of(check, assessments.get(index))
              : Assessment.of(check);
      standings.add(new Standing(entry, results, roster.tests(), assessment));
    }
    return new JudgedPackage(
        run.id(),
        roster.tests(),
        published.limits,
        conclusion.flatMap(ScoreColumns::of),
        standings,
        roster.unreachedBounds());
  }

  private static ResourceLimits limits(StoredConclusion conclusion) {
    return new ResourceLimits(
        Duration.ofMillis(conclusion.getTimeLimitMillis()),
        conclusion.getMemoryLimitMib(),
        conclusion.getOutputLimitMib());
  }

  private static Published scan(StoredRun run) throws IOException {
    Set<String> programs = new LinkedHashSet<>();
    Set<String> tests = new HashSet<>();
    Optional<ResourceLimits> limits = Optional.empty();
    try (RunReader<CaseBatch> batches = run.readCases()) {
      for (CaseBatch batch = batches.nextStored(); batch != null; batch = batches.nextStored()) {
        if (batch.getTask() != null) {
          programs.add(batch.getTask().getProgram().getName().toString());
          batch.getFiles().forEach(file -> tests.add(file.getName().toString()));
          limits = Optional.of(Tasks.limitsOf(batch.getTask()));
        }
      }
    }
    StoredRoster stored = run.opened().getRoster();
    Roster roster =
        stored != null
            ? Roster.of(stored, run.texts())
            : new Roster(
                tests.size(),
                programs.stream().map(RosterEntry::ofBuilt).toList(),
                Optional.empty());
    return new Published(roster, limits);
  }
}
