package casestream.cli;

import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.ResultHandler;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Quantities;
import casestream.cli.console.Terminal;
import casestream.cli.programs.EarlierVerdicts;
import casestream.cli.programs.LimitChoice;
import casestream.cli.programs.ProgramReplay;
import casestream.cli.programs.Rehoming;
import casestream.cli.programs.StoredCasesFeed;
import casestream.cli.programs.Tally;
import casestream.cli.programs.Tasks;
import casestream.cli.programs.VerdictComparison;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Publication;
import casestream.cli.runs.AnswerComparison;
import casestream.cli.runs.Changes;
import casestream.cli.runs.Pipeline;
import casestream.cli.runs.ReplayFeed;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kinds of replay: each pairs a feed with a handler, and describes what came of it. */
record Replay(
    StoredRun original,
    Publication run,
    Pipeline pipeline,
    Workbench bench,
    OutputFolder folder,
    Duration shrinkFor,
    JsonOption json) {

  /** {@code exitCode} goes by the new run alone. */
  record Ending(int exitCode, long changed, Map<String, Object> json) {}

  /** The built-in solvers again. */
  Ending answers() throws IOException {
    try (AnswerFiles files = new AnswerFiles(original.connection(), folder);
        AnswerComparison comparison = new AnswerComparison(original, files)) {
      execute(new ReplayFeed(original, batch -> batch), comparison);
      return end(files, comparison.changes(), "answer");
    }
  }

  /** A program on cases that only the built-in solvers have seen. */
  Ending firstProgram(ProgramRef program, LimitChoice limits) throws IOException {
    Task task =
        Tasks.of(TaskKind.JUDGE, program, Tasks.Jury.NONE, limits.over(LimitChoice.DEFAULTS), true);
    Tally tally = new Tally(true);
    VerdictSummary summary = judge(new StoredCasesFeed(original, task), tally, tally);
    return new Ending(tally.exitCode(), 0, summary.toJson());
  }

  /** The stored programs again, or a replacement for the one under test. */
  Ending programs(
      Task task, @Nullable ProgramRef replacement, LimitChoice limits, boolean failedOnly)
      throws IOException {
    try (EarlierVerdicts old = new EarlierVerdicts(original, task)) {
      Feed feed =
          new ReplayFeed(
              original, new ProgramReplay(old, new Rehoming(run), replacement, limits, failedOnly));
      return task.getKind() == TaskKind.SOLVE ? outputs(feed, task) : verdicts(feed, task);
    }
  }

  private Ending outputs(Feed feed, Task task) throws IOException {
    try (AnswerFiles files = new AnswerFiles(original.connection(), folder);
        VerdictComparison comparison = new VerdictComparison(original, task, files)) {
      execute(feed, comparison);
      return end(files, comparison.changes(), "output");
    }
  }

  private Ending verdicts(Feed feed, Task task) throws IOException {
    Tally tally = new Tally(true);
    try (VerdictComparison comparison = new VerdictComparison(original, task, tally)) {
      VerdictSummary summary = judge(feed, comparison, tally);
      if (comparison.differentInputs() > 0) {
        terminal()
            .say(
                "warning: the generator made %s differently from the same seeds, so those are not the original cases"
                    .formatted(Quantities.count(comparison.differentInputs(), "input")));
      }
      json.printUnlessWanted(terminal(), comparison.changes().describe("verdict", original.id()));
      return new Ending(tally.exitCode(), comparison.changes().count(), summary.toJson());
    }
  }

  private VerdictSummary judge(Feed feed, ResultHandler handler, Tally tally) throws IOException {
    VerdictSummary summary =
        VerdictSummary.of(
            terminal(), bench, tally, folder.root(), shrinkFor, () -> execute(feed, handler));
    summary.describe(terminal(), json);
    return summary;
  }

  private Ending end(AnswerFiles files, Changes changes, String noun) {
    AnswerSummary summary = new AnswerSummary(run.run(), files.written());
    terminal().say(summary.line(folder.root().toString()));
    json.printUnlessWanted(terminal(), changes.describe(noun, original.id()));
    return new Ending(files.written().faults().exitCode(), changes.count(), summary.toJson());
  }

  private StoredRun execute(Feed feed, ResultHandler handler) throws IOException {
    return pipeline.execute(run, "replay", null, feed, handler);
  }

  private Terminal terminal() {
    return original.connection().terminal();
  }
}
