package casestream.pipeline.replay;

import casestream.avro.BuildOutcome;
import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Task;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.RosterEntry;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.StoredStandings;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The programs of a stored run that its replay is about. A run on a package may also hold
 * submissions that only set the time limit or measured its margin, and a fix replaces none of
 * those.
 *
 * @param task the first one that the replay wants
 * @param judged empty unless the run is on a package
 * @param isAlone whether only the program of {@code task} is wanted
 * @param limits for every task, in place of the stored ones. A submission that sets the time limit
 *     is stored with a far longer one than the run concluded with
 */
record StoredPrograms(
    Task task, Optional<JudgedPackage> judged, boolean isAlone, Optional<ResourceLimits> limits) {
  /** Empty if the run ran no program. Refuses a fix for a package's several programs. */
  static Optional<StoredPrograms> of(StoredRun run, boolean hasFix) throws IOException {
    Optional<Task> first = run.firstTask();
    if (first.isEmpty()) {
      return Optional.empty();
    }
    Optional<JudgedPackage> judged = StoredStandings.read(run);
    if (!hasFix || judged.isEmpty()) {
      return Optional.of(new StoredPrograms(first.get(), judged, false, Optional.empty()));
    }
    boolean isConcluded = run.status().done().map(Done::getConclusion).isPresent();
    return Optional.of(
        new StoredPrograms(
            firstTaskOf(onlyProgram(judged.get()), run),
            judged,
            true,
            judged.get().limits().filter(any -> isConcluded)));
  }

  private static String onlyProgram(JudgedPackage judged) {
    List<String> names =
        judged.standings().stream()
            .map(Standing::entry)
            .filter(entry -> entry.build() == BuildOutcome.BUILT)
            .map(RosterEntry::name)
            .toList();
    if (names.size() != 1) {
      throw Refusals.severalPrograms();
    }
    return names.get(0);
  }

  private static Task firstTaskOf(String program, StoredRun run) throws IOException {
    try (RunReader<CaseBatch> batches = run.readCases()) {
      for (CaseBatch batch = batches.nextStored(); batch != null; batch = batches.nextStored()) {
        if (batch.getTask() != null && program.equals(nameIn(batch.getTask()))) {
          return batch.getTask();
        }
      }
    }
    throw new BadInputException("run " + run.id() + " holds no case of " + program);
  }

  private static String nameIn(Task task) {
    return task.getProgram().getName().toString();
  }

  boolean isWanted(Task other) {
    return !isAlone || nameIn(other).equals(nameIn(task));
  }

  /** What overrides the stored limits, when the user has {@code given} some. */
  LimitOverrides limitsWith(LimitOverrides given) {
    return limits
        .map(given::over)
        .map(all -> new LimitOverrides(all.time(), all.memoryMib(), all.outputMib()))
        .orElse(given);
  }
}
