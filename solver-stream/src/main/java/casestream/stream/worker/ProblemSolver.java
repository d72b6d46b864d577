package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.problems.api.Cost;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.Topics;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** Solves batches with a built-in problem's own solver. */
record ProblemSolver<C, A>(Payloads<C, A> payloads) implements Solver {
  /**
   * Checking for cancellation costs more than the cheapest cases do, so it is done after this much
   * work.
   */
  private static final long CHECK_NANOS = 10_000_000;

  /** Costs are upper bounds, so only a batch far over the limit is refused without a try. */
  private static final long REFUSED_BYTES = 32L * Topics.MAX_VALUE_BYTES;

  @Override
  public SpecificRecord solve(CaseBatch batch, Cancellation cancellation) {
    Problem<C, A> problem = payloads.problem();
    List<C> cases = LegalCases.of(payloads, batch);
    List<A> answers = new ArrayList<>(cases.size());
    long bytes = 0;
    long nanos = 0;
    for (C testCase : cases) {
      Cost cost = problem.cost(testCase);
      bytes += cost.recordBytes();
      if (bytes > REFUSED_BYTES) {
        throw new UnsolvedBatchException(Outcome.TOO_LARGE, SolverProcessor.TOO_LARGE);
      }
      nanos += cost.nanos();
      if (nanos > CHECK_NANOS) {
        nanos = 0;
        cancellation.check();
      }
      answers.add(problem.solve(testCase));
    }
    return payloads.encodeAnswers(answers, batch.getFiles());
  }
}
