package casestream.stream.payloads;

import casestream.avro.CaseBatch;
import casestream.problems.api.InputLimits;
import java.util.List;
import java.util.Optional;

/** The check that every case from a topic passes before a solver or a program sees it. */
public final class LegalCases {
  private LegalCases() {}

  /** The cases of a batch. Throws {@link IllegalBatchException} naming the first illegal one. */
  public static <C> List<C> of(Payloads<C, ?> payloads, CaseBatch batch) {
    InputLimits limits = InputLimits.of(batch.getRelaxed());
    List<C> cases = payloads.decodeCases(batch.getPayload(), limits);
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    numbers.requireSize(cases.size());
    for (int i = 0; i < cases.size(); i++) {
      Optional<String> fault = payloads.problem().illegality(cases.get(i), limits);
      if (fault.isPresent()) {
        throw new IllegalBatchException(
            "case " + numbers.number(i) + " of " + numbers.file(i) + ": " + fault.get());
      }
    }
    return cases;
  }
}
