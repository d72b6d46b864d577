package casestream.pipeline.replay;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.runs.BatchLookup;
import casestream.problems.api.Problem;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.payloads.Payloads.Answers;
import casestream.stream.payloads.Rendering;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Compares a replay's answers with the original's as they pass. Answers that differ have changed
 * only if the problem's checker rejects one of them, since many may be right.
 */
final class AnswerComparison implements ResultHandler {
  private final ResultHandler next;
  private final BatchLookup<ResultBatch> oldResults;
  private final BatchLookup<CaseBatch> oldCases;
  private final ReplayChanges changes;

  /** Every result goes on to {@code next}. */
  AnswerComparison(
      BatchLookup<CaseBatch> oldCases,
      BatchLookup<ResultBatch> oldResults,
      ReplayChanges changes,
      ResultHandler next) {
    this.oldCases = oldCases;
    this.oldResults = oldResults;
    this.changes = changes;
    this.next = next;
  }

  @Override
  public void accept(ResultBatch now) throws IOException {
    next.accept(now);
    String lane = now.getLane().toString();
    Optional<ResultBatch> found = oldResults.find(lane, now.getSequence());
    if (now.getOutcome() != Outcome.SOLVED) {
      return;
    }
    CaseNumbers numbers = new CaseNumbers(now.getFiles());
    if (found.isEmpty()) {
      changes.addUncompared(numbers.size());
    } else if (found.get().getOutcome() != Outcome.SOLVED) {
      for (int i = 0; i < numbers.size(); i++) {
        changes.add(
            numbers.file(i),
            numbers.number(i),
            "solved now; before, " + RunErrors.describe(found.get()));
      }
    } else if (!Objects.equals(found.get().getAnswers(), now.getAnswers())) {
      CaseBatch batch = oldCases.find(lane, now.getSequence()).orElseThrow();
      compare(Payloads.of(ProblemNames.problem(lane)), batch, found.get(), now);
    }
  }

  private <C> void compare(
      Payloads<C, ?> payloads, CaseBatch batch, ResultBatch old, ResultBatch now)
      throws IOException {
    List<C> cases = LegalCases.of(payloads, batch);
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    Answers before = payloads.decodeAnswers(old.getAnswers());
    Answers after = payloads.decodeAnswers(now.getAnswers());
    for (int i = 0; i < cases.size(); i++) {
      long number = numbers.number(i);
      Optional<String> was = fault(payloads.problem(), cases.get(i), number, before, i);
      Optional<String> is = fault(payloads.problem(), cases.get(i), number, after, i);
      if (!was.equals(is)) {
        String how =
            is.map(why -> "the new answer is wrong: " + why)
                .orElseGet(() -> "the stored answer was wrong: " + was.orElseThrow());
        changes.add(numbers.file(i), number, how);
      }
    }
  }

  private static <C> Optional<String> fault(
      Problem<C, ?> problem, C testCase, long number, Answers answers, int index)
      throws IOException {
    byte[] text;
    try {
      text = Rendering.bytes(out -> answers.write(index, number, out));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return Optional.of("it is missing or malformed");
    }
    return problem
        .check(number, testCase, new OutputTokens(new ByteArrayInputStream(text)))
        .map(OutputFault::message);
  }

  @Override
  public long cases() {
    return next.cases();
  }
}
