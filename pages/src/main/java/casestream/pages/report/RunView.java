package casestream.pages.report;

import casestream.pages.html.Html;
import casestream.pipeline.runs.RunState;
import java.util.List;
import java.util.Optional;

/**
 * What the report of a run shows.
 *
 * @param standings empty unless the run is on a package, whose cards are {@code programCards}
 * @param cardsAreFindings whether the cards show what the command saved, and not raw failures
 * @param failures shown only if there are no cards
 */
public record RunView(
    String id,
    RunState state,
    String summary,
    Optional<StandingsView> standings,
    List<Html> programCards,
    RunFigures figures,
    List<FailureCard> cards,
    boolean cardsAreFindings,
    FaultList failures) {}
