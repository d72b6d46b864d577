package casestream.pages.report;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.number;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Failure;
import casestream.avro.Opened;
import casestream.avro.Outcome;
import casestream.avro.Recipe;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.Verdicts;
import casestream.pages.html.Html;
import casestream.pages.html.Page;
import casestream.pipeline.runs.RunProgress;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.standings.StoredStandings;
import casestream.pipeline.standings.VerdictGrid;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** The report of a run, from the results that are stored now. It waits for none. */
public final class RunPage {
  private final StoredRun run;
  private final RunFigures figures = new RunFigures();
  private final boolean isOnPackage;
  private final VerdictGrid grid = new VerdictGrid();
  private final ProgramCards programCards = new ProgramCards();
  private final KeptFailures failures;

  private RunPage(StoredRun run) throws IOException {
    this.run = run;
    isOnPackage = StoredStandings.areIn(run);
    failures =
        new KeptFailures(run.isForeign() || run.firstTask().map(Task::getKeepGoing).orElse(true));
  }

  /** Reads the run and writes its page. Memory grows with the cases only for a package's run. */
  public static void write(StoredRun run, OutputStream page) throws IOException {
    new RunPage(run).compose().writeTo(page);
  }

  private Page compose() throws IOException {
    // The state comes first, so that a run called done has all of its results counted.
    RunState state = RunProgress.stateOf(run);
    readResults();
    RunView view = isOnPackage ? viewOfPackage(state) : viewOfCases(state);
    return Page.of("Run " + run.id(), Html.render("report/page.jte", view));
  }

  private RunView viewOfPackage(RunState state) throws IOException {
    StandingsView standings =
        StandingsView.of(StoredStandings.of(run, grid), run.opened().getRoster() == null);
    List<Html> cards = programCards.render(standings, run.texts());
    return new RunView(
        run.id(),
        state,
        summary(),
        Optional.of(standings),
        cards,
        figures,
        List.of(),
        false,
        failures.all());
  }

  private RunView viewOfCases(RunState state) throws IOException {
    List<Failure> findings = run.status().done().map(Done::getFindings).orElse(List.of());
    List<FailureCard> cards = failures.cards(findings, run.texts());
    return new RunView(
        run.id(),
        state,
        summary(),
        Optional.empty(),
        List.of(),
        figures,
        cards,
        !findings.isEmpty(),
        failures.all());
  }

  private void readResults() throws IOException {
    try (RunReader<ResultBatch> results = run.readResults();
        RunReader<CaseBatch> batches = run.readCases()) {
      for (ResultBatch result = results.nextStored();
          result != null && !failures.endsTheRun();
          result = results.nextStored()) {
        if (Topics.PROGRAMS_LANE.contentEquals(result.getLane())) {
          addJudged(result, subjectOf(result, batches));
        } else {
          figures.add(result.getLane().toString(), result);
        }
      }
    }
  }

  private BatchSubject subjectOf(ResultBatch result, RunReader<CaseBatch> batches)
      throws IOException {
    Recipe recipe = run.opened().getRecipe();
    return recipe != null
        ? BatchSubject.of(recipe)
        : batches
            .find(Topics.PROGRAMS_LANE, result.getSequence())
            .map(BatchSubject::of)
            .orElse(BatchSubject.UNKNOWN);
  }

  private void addJudged(ResultBatch result, BatchSubject subject) {
    figures.add(subject.label(), result);
    if (result.getOutcome() == Outcome.SOLVED && result.getAnswers() instanceof Verdicts verdicts) {
      if (isOnPackage) {
        grid.accept(result);
        programCards.add(result, subject);
      } else {
        failures.add(result, verdicts, subject);
      }
    }
  }

  private String summary() {
    long known = Math.max(run.knownCases(), figures.cases());
    Instant opened = Instant.ofEpochMilli(run.status().timeOf(Opened.class));
    Recipe recipe = run.opened().getRecipe();
    return Html.clip(run.command(), 100)
        + " · "
        + (figures.cases() < known ? "results for " + number(figures.cases()) + " of " : "")
        + count(known, "case")
        + (recipe == null ? "" : " · seed " + recipe.getSeed())
        + " · opened "
        + opened.truncatedTo(ChronoUnit.SECONDS);
  }
}
