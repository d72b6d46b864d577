package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Verdicts;
import casestream.judge.answers.Entrant;
import casestream.judge.program.BuildException;
import casestream.judge.results.ResultCache;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Warning;
import casestream.judge.spec.SpecJudge;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.tasks.BatchGenerator;
import casestream.stream.tasks.BatchHardener;
import casestream.stream.tasks.BatchJudge;
import casestream.stream.tasks.NewInputs;
import casestream.stream.tasks.PassedInputs;
import casestream.stream.tasks.Specs;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/**
 * Runs the programs of a batch's task. It also gives the outcome of a batch whose problem this
 * worker does not know.
 */
final class ProgramSolver implements Solver, AutoCloseable {
  private final TrustedPrograms programs;
  private final TextStore texts;
  private final ResultCache results;
  private final Specs specs = new Specs();
  private final PassedInputs passed = new PassedInputs();
  private final List<Problem<?, ?>> problems;

  /** A judge keeps a process and a folder, so each is made when first needed and then reused. */
  private final Queue<Judge> idle = new ConcurrentLinkedQueue<>();

  ProgramSolver(
      TrustedPrograms programs,
      TextStore texts,
      ResultCache results,
      List<Problem<?, ?>> problems) {
    this.programs = programs;
    this.texts = texts;
    this.results = results;
    this.problems = problems;
  }

  @Override
  public SpecificRecord solve(CaseBatch batch, Cancellation cancellation) throws IOException {
    Task task = batch.getTask();
    Optional<Problem<?, ?>> problem =
        problems.stream().filter(known -> known.id().contentEquals(batch.getProblem())).findFirst();
    if (task == null || (problem.isEmpty() && !batch.getProblem().isEmpty())) {
      throw new UnsolvedBatchException(
          Outcome.UNSUPPORTED, "this worker knows no problem '" + batch.getProblem() + "'");
    }
    if (Tasks.kindOf(task) == TaskKind.UNKNOWN) {
      throw new UnsolvedBatchException(
          Outcome.UNSUPPORTED, "this worker does not know the kind of the task");
    }
    JudgeSetup setup;
    List<Entrant> others;
    try {
      setup = programs.setupFor(batch.getRun().toString(), task, texts, cancellation);
      others = programs.othersFor(batch.getRun().toString(), task, texts, cancellation);
    } catch (BuildException e) {
      throw new UnsolvedBatchException(
          e.isCompileError() ? Outcome.FAILED : Outcome.UNSUPPORTED,
          String.valueOf(e.getMessage()));
    }
    Optional<SpecJudge> spec = specs.judgeFor(batch, setup);
    Judge judge = idle.poll();
    judge = judge == null ? programs.newJudge() : judge;
    try {
      judge.retainResidents(
          Stream.concat(setup.executables(), others.stream().map(Entrant::program)).toList());
      // A batch that was abandoned may have left some.
      judge.takeWarnings();
      NewInputs inputs = new NewInputs(batch, judge, setup, texts, cancellation);
      Verdicts verdicts =
          switch (Tasks.kindOf(task)) {
            case GENERATE -> new BatchGenerator(inputs).generateAll();
            case HARDEN -> new BatchHardener(inputs, spec, others, passed).judgeAll();
            default ->
                new BatchJudge(batch, judge, setup, spec, texts, results, cancellation)
                    .judgeAll(problem);
          };
      programs
          .warningAboutSandbox(task, cancellation)
          .ifPresent(text -> verdicts.getWarnings().put(Warning.NOT_CONFINED.name(), text));
      return verdicts;
    } finally {
      idle.add(judge);
    }
  }

  @Override
  public void close() {
    for (Judge judge = idle.poll(); judge != null; judge = idle.poll()) {
      try {
        judge.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
