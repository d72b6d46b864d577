package casestream.cli.pages;

import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.cli.programs.Tally;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The failures that a report shows, each with what it was run on. */
final class KeptFailures {
  /** As many as a tally can keep, so only a foreign list of findings is ever cut. */
  private static final int SHOWN = 24;

  private final Tally tally;
  private final Sample all = new Sample();
  private List<Traced> kept = List.of();
  private Origin latest = Origin.UNKNOWN;

  private record Traced(long sequence, Failure failure, Origin origin) {}

  KeptFailures(boolean keepGoing) {
    tally = new Tally(keepGoing);
  }

  void add(ResultBatch result, Verdicts verdicts, Origin origin) {
    tally.accept(result);
    latest = origin;
    for (Failure failure : verdicts.getFailures()) {
      all.add(FailureCards.place(failure), failure.getVerdict() + ": " + failure.getDetail());
    }
    List<Traced> now = new ArrayList<>();
    for (Tally.Kept failure : tally.failures()) {
      Origin known =
          kept.stream()
              .filter(older -> older.sequence == failure.sequence())
              .map(Traced::origin)
              .findFirst()
              .orElse(origin);
      now.add(new Traced(failure.sequence(), failure.failure(), known));
    }
    kept = now;
  }

  /** Whether the command that made the run stopped here, whatever workers did after it. */
  boolean endsTheRun() {
    return tally.isSatisfied();
  }

  /** Draws the run's findings, or without them the smallest failures, or else a list of all. */
  Html draw(List<Failure> findings, Texts texts) throws IOException {
    List<Traced> shown =
        findings.isEmpty() ? kept : findings.stream().limit(SHOWN).map(this::trace).toList();
    if (shown.isEmpty()) {
      return all.draw("Failures");
    }
    Html html =
        Html.of(
            "<h2>Kept failures <small>{}</small></h2>",
            findings.isEmpty()
                ? "the smallest of each verdict"
                : "as saved, shrunk where possible");
    try (FailureCards cards = new FailureCards(texts)) {
      for (Traced traced : shown) {
        html.add(cards.draw(traced.failure, traced.origin));
      }
    }
    return html;
  }

  private Traced trace(Failure finding) {
    String place = FailureCards.place(finding);
    Origin origin =
        kept.stream()
            .filter(traced -> FailureCards.place(traced.failure).equals(place))
            .map(Traced::origin)
            .findFirst()
            .orElse(latest);
    return new Traced(0, finding, origin);
  }
}
