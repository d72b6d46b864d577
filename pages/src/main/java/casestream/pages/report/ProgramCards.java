package casestream.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.BuildOutcome;
import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.TestResult;
import casestream.pipeline.verdicts.Tally;
import casestream.problems.text.InputSource;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a card for each program of a package that failed a test or was not built. */
public final class ProgramCards {
  private static final int TEXT_CHARS = 4_000_000;
  private static final int REASON_CHARS = 1_000;

  private final Tally tally = Tally.byProgram();
  private BatchSubject subject = BatchSubject.UNKNOWN;

  /**
   * One program's deciding failure, or why it was not built.
   *
   * @param listings empty if no test failed, or the page has no more room for texts
   */
  public record Card(StandingsView.Program program, String reason, List<Listing> listings) {}

  /** Takes a result that has verdicts. All batches of a run are checked in the same way. */
  void add(ResultBatch result, BatchSubject ofBatch) {
    tally.accept(result);
    subject = ofBatch;
  }

  /** The cards as markup, in the order of the programs. */
  List<Html> render(StandingsView standings, TextStore texts) throws IOException {
    List<Tally.Kept> kept = tally.failures();
    List<Html> cards = new ArrayList<>();
    long room = TEXT_CHARS;
    try (FailureCards maker = new FailureCards(texts)) {
      for (StandingsView.Program program : standings.programs()) {
        if (program.hasCard()) {
          Standing standing = program.standing();
          List<Listing> listings = room > 0 ? listings(standing, kept, maker) : List.of();
          Html card =
              Html.render("report/program.jte", new Card(program, reason(standing), listings));
          room -= card.length();
          cards.add(card);
        }
      }
    }
    return cards;
  }

  private static String reason(Standing standing) {
    if (standing.entry().build() == BuildOutcome.BUILT && standing.firstFailure().isEmpty()) {
      return "no test fails";
    }
    String reason =
        standing
            .firstFailure()
            .map(TestResult::detail)
            .orElse(
                standing.entry().build() == BuildOutcome.COMPILE_ERROR
                    ? "it does not compile"
                    : "it could not be run on the machine that judged");
    return Html.clip(reason, REASON_CHARS);
  }

  private List<Listing> listings(Standing standing, List<Tally.Kept> kept, FailureCards maker)
      throws IOException {
    Optional<TestResult> deciding = standing.firstFailure();
    if (standing.entry().build() != BuildOutcome.BUILT) {
      byte[] message = standing.entry().buildMessage().getBytes(UTF_8);
      return List.of(Listing.of("Build message", InputSource.of("", message)).asMessages());
    }
    for (Tally.Kept one : kept) {
      Failure failure = one.failure();
      if (one.program().equals(standing.entry().name())
          && deciding
              .filter(result -> result.test().contentEquals(failure.getFile()))
              .isPresent()) {
        return maker.textsOf(failure).listings(subject.expected());
      }
    }
    return List.of();
  }
}
