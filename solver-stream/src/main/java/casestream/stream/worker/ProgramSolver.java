package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.BuildException;
import casestream.judge.Judge;
import casestream.judge.Setup;
import casestream.problems.Problem;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.avro.specific.SpecificRecord;

/** Runs the programs of a batch's task. It also answers for any problem that has no solver here. */
final class ProgramSolver implements Solver, AutoCloseable {
  private final Toolbox toolbox;
  private final Texts texts;
  private final List<Problem<?, ?>> problems;

  /** A judge keeps a process and a folder, so each is made when first needed and then reused. */
  private final Queue<Judge> idle = new ConcurrentLinkedQueue<>();

  ProgramSolver(Toolbox toolbox, Texts texts, List<Problem<?, ?>> problems) {
    this.toolbox = toolbox;
    this.texts = texts;
    this.problems = problems;
  }

  @Override
  public SpecificRecord solve(CaseBatch batch, Runnable checkpoint) throws IOException {
    Task task = batch.getTask();
    Optional<Problem<?, ?>> problem =
        problems.stream().filter(known -> known.id().contentEquals(batch.getProblem())).findFirst();
    if (task == null || (problem.isEmpty() && !batch.getProblem().isEmpty())) {
      throw new Unsolved(
          Outcome.UNSUPPORTED, "this worker knows no problem '" + batch.getProblem() + "'");
    }
    if (task.getKind() == TaskKind.UNKNOWN) {
      throw new Unsolved(Outcome.UNSUPPORTED, "this worker does not know the kind of the task");
    }
    Setup setup;
    try {
      setup = toolbox.setupFor(task, texts, checkpoint);
    } catch (BuildException e) {
      throw new Unsolved(
          e.isCompileError() ? Outcome.FAILED : Outcome.UNSUPPORTED,
          String.valueOf(e.getMessage()));
    }
    Judge judge = idle.poll();
    judge = judge == null ? new Judge(toolbox.builds()) : judge;
    try {
      return new Hearing(batch, judge, setup, texts, checkpoint).hold(problem);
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
