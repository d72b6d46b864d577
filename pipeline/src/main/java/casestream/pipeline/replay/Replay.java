package casestream.pipeline.replay;

import casestream.avro.CaseBatch;
import casestream.avro.ProgramRef;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.run.Role;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.AnswerFiles;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.collect.RunResult;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.StoredStandings;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The kinds of replay of {@code original} as {@code run}. Each pairs a feed with a handler. */
record Replay(
    StoredRun original,
    Publication run,
    TaskOptions options,
    OutputFolder folder,
    Pipeline pipeline,
    FailureProcessor failures,
    Listener listener) {
  /** The built-in solvers again. */
  ReplayResult ofAnswers() throws IOException {
    ReplayChanges changes = new ReplayChanges(original.id(), ReplayChanges.Compared.ANSWER);
    try (AnswerFiles files = new AnswerFiles(folder, run.texts(), listener);
        RunReader<CaseBatch> oldCases = original.readCases();
        RunReader<ResultBatch> oldResults = original.readResults()) {
      execute(
          new ReplayFeed(original, batch -> batch),
          new AnswerComparison(oldCases, oldResults, changes, files));
      return new ReplayResult(files.written(run.run()), Optional.of(changes), false);
    }
  }

  /** A program on cases that only the built-in solvers have seen. */
  ReplayResult withFirstProgram(ProgramRef program, LimitOverrides limits) throws IOException {
    new ReplayFeed(original, Replay::requireLegal).rehearse();
    Task task =
        Tasks.of(
            TaskKind.JUDGE,
            Map.of(Role.PROGRAM, program),
            OutputComparison.DEFAULT,
            limits.over(LimitOverrides.DEFAULTS),
            true);
    Tally tally = new Tally(true);
    JudgedRun judged =
        failures.judge(
            tally,
            () -> execute(new StoredCasesFeed(original, Tasks.withOptions(task, options)), tally));
    return new ReplayResult(judged, Optional.empty(), true);
  }

  /** The batch itself, if a program can be given its cases. */
  private static CaseBatch requireLegal(CaseBatch batch) {
    if (batch.getTask() != null) {
      throw Refusals.mixedRun();
    }
    try {
      LegalCases.of(Payloads.of(ProblemNames.problem(batch.getProblem().toString())), batch);
    } catch (IllegalBatchException e) {
      throw Refusals.unusableBatch(e);
    }
    return batch;
  }

  /** The stored programs again, or a replacement for the one under test. */
  ReplayResult ofPrograms(
      StoredPrograms stored,
      @Nullable ProgramRef replacement,
      LimitOverrides given,
      boolean failedOnly)
      throws IOException {
    Task task = stored.task();
    LimitOverrides limits = stored.limitsWith(given);
    BiFunction<RunReader<ResultBatch>, BlobCopier, ReplayFeed> feeds =
        (results, copier) ->
            new ReplayFeed(
                original,
                new TaskRevision(
                    new EarlierVerdicts(results, task.getKeepGoing()),
                    copier,
                    replacement,
                    stored::isWanted,
                    limits,
                    options,
                    failedOnly));
    try (RunReader<ResultBatch> results = original.readResults()) {
      if (feeds.apply(results, BlobCopier.forRehearsal()).rehearse() == 0 && failedOnly) {
        throw Refusals.noFailedCases(original.id());
      }
    }
    boolean solves = Tasks.kindOf(task) == TaskKind.SOLVE;
    Optional<PackageReplay> ofPackage =
        stored.judged().map(judged -> new PackageReplay(judged, replacement));
    ReplayChanges changes =
        new ReplayChanges(
            original.id(),
            solves ? ReplayChanges.Compared.OUTPUT : ReplayChanges.Compared.VERDICT,
            ofPackage.filter(PackageReplay::hasSeveralPrograms).isPresent());
    // The feed and the handler run in different threads, so each has its own reader.
    try (RunReader<ResultBatch> forFeed = original.readResults();
        RunReader<ResultBatch> forHandler = original.readResults()) {
      Feed feed = feeds.apply(forFeed, new BlobCopier(run.texts(), run.run()));
      UnaryOperator<ResultHandler> comparing =
          next ->
              new VerdictComparison(
                  new EarlierVerdicts(forHandler, task.getKeepGoing()), run.texts(), changes, next);
      if (ofPackage.isPresent()) {
        JudgedRun judged = judgePackage(feed, comparing, ofPackage.get(), limits);
        JudgedPackage standings = ofPackage.get().standings(judged.id(), limits);
        return new ReplayResult(
            judged, Optional.of(changes), replacement != null, Optional.of(standings));
      }
      RunResult result = solves ? writeOutputs(feed, comparing) : judge(feed, comparing);
      return new ReplayResult(result, Optional.of(changes), replacement != null);
    }
  }

  private RunResult writeOutputs(Feed feed, UnaryOperator<ResultHandler> comparing)
      throws IOException {
    try (AnswerFiles files = new AnswerFiles(folder, run.texts(), listener)) {
      execute(feed, comparing.apply(files));
      return files.written(run.run());
    }
  }

  private RunResult judge(Feed feed, UnaryOperator<ResultHandler> comparing) throws IOException {
    Tally tally = new Tally(true);
    return failures.judge(tally, () -> execute(feed, comparing.apply(tally)));
  }

  private JudgedRun judgePackage(
      Feed feed,
      UnaryOperator<ResultHandler> comparing,
      PackageReplay handler,
      LimitOverrides limits)
      throws IOException {
    handler.roster().storeWith(run);
    return failures.judge(
        handler.tally(),
        () -> {
          StoredRun done = execute(feed, comparing.apply(handler));
          StoredStandings.conclude(done, handler.standings(done.id(), limits));
          return done;
        });
  }

  private StoredRun execute(Feed feed, ResultHandler handler) throws IOException {
    return pipeline.execute(run, RunKind.REPLAY, null, feed, handler);
  }
}
