package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.problems.Cost;
import casestream.problems.Problem;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.Topics;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** Solves batches with a built-in problem's own solver. */
record ProblemSolver<C, A>(Payloads<C, A> payloads) implements Solver {
  /** A checkpoint costs more than the cheapest cases do, so it comes after this much work. */
  private static final long CHECKPOINT_NANOS = 10_000_000;

  /** Costs are upper bounds, so only a batch far over the limit is refused without a try. */
  private static final long HOPELESS_BYTES = 32L * Topics.MAX_VALUE_BYTES;

  @Override
  public SpecificRecord solve(CaseBatch batch, Runnable checkpoint) {
    Problem<C, A> problem = payloads.problem();
    List<C> cases = LegalCases.of(payloads, batch);
    List<A> answers = new ArrayList<>(cases.size());
    long bytes = 0;
    long nanos = 0;
    for (C testCase : cases) {
      Cost cost = problem.cost(testCase);
      bytes += cost.recordBytes();
      if (bytes > HOPELESS_BYTES) {
        throw new Unsolved(Outcome.TOO_LARGE, SolverProcessor.TOO_LARGE);
      }
      nanos += cost.nanos();
      if (nanos > CHECKPOINT_NANOS) {
        nanos = 0;
        checkpoint.run();
      }
      answers.add(problem.solve(testCase));
    }
    return payloads.encodeAnswers(answers, batch.getFiles());
  }
}
