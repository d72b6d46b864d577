package casestream.pages.report;

import casestream.pipeline.runs.RunState;
import java.util.List;

/**
 * What the report of a run shows.
 *
 * @param cardsAreFindings whether the cards show what the command saved, and not raw failures
 * @param failures shown only if there are no cards
 */
public record RunView(
    String id,
    RunState state,
    String summary,
    GridTable grid,
    RunFigures figures,
    List<FailureCard> cards,
    boolean cardsAreFindings,
    FaultList failures) {}
