package casestream.pages.report;

import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The failures that a report shows, each with what it was run on. */
final class KeptFailures {
  /** As many as a tally can keep, so only a foreign list of findings is ever cut. */
  private static final int SHOWN = 24;

  private final Tally tally;
  private final FaultList all = new FaultList();
  private List<WithSubject> kept = List.of();
  private BatchSubject latest = BatchSubject.UNKNOWN;

  private record WithSubject(long sequence, Failure failure, BatchSubject subject) {}

  KeptFailures(boolean keepGoing) {
    tally = new Tally(keepGoing);
  }

  void add(ResultBatch result, Verdicts verdicts, BatchSubject subject) {
    tally.accept(result);
    latest = subject;
    for (Failure failure : verdicts.getFailures()) {
      all.add(FailureCards.place(failure), failure.getVerdict() + ": " + failure.getDetail());
    }
    List<WithSubject> now = new ArrayList<>();
    for (Tally.Kept failure : tally.failures()) {
      BatchSubject known =
          kept.stream()
              .filter(older -> older.sequence == failure.sequence())
              .map(WithSubject::subject)
              .findFirst()
              .orElse(subject);
      now.add(new WithSubject(failure.sequence(), failure.failure(), known));
    }
    kept = now;
  }

  /** Whether the command that made the run stopped here, whatever workers did after it. */
  boolean endsTheRun() {
    return tally.isSatisfied();
  }

  /** Every failure, for a run that kept the texts of none. */
  FaultList all() {
    return all;
  }

  /** The cards of the run's findings or, without them, of the smallest failures. */
  List<FailureCard> cards(List<Failure> findings, TextStore texts) throws IOException {
    List<WithSubject> shown =
        findings.isEmpty() ? kept : findings.stream().limit(SHOWN).map(this::findSubject).toList();
    List<FailureCard> cards = new ArrayList<>();
    try (FailureCards maker = new FailureCards(texts)) {
      for (WithSubject one : shown) {
        cards.add(maker.cardOf(one.failure, one.subject));
      }
    }
    return cards;
  }

  private WithSubject findSubject(Failure finding) {
    String place = FailureCards.place(finding);
    BatchSubject subject =
        kept.stream()
            .filter(one -> FailureCards.place(one.failure).equals(place))
            .map(WithSubject::subject)
            .findFirst()
            .orElse(latest);
    return new WithSubject(0, finding, subject);
  }
}
