package casestream.cli.pages;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.number;

import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Opened;
import casestream.avro.Outcome;
import casestream.avro.Recipe;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.Verdicts;
import casestream.cli.collect.RunReader;
import casestream.cli.collect.StoredRun;
import casestream.cli.runs.RunProgress;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The report of a run, from the results that are stored now. It waits for none. */
public final class RunPage {
  private final StoredRun run;
  private final RunFigures figures = new RunFigures();
  private final GridTable grid = new GridTable();
  private final KeptFailures failures;

  private RunPage(StoredRun run) throws IOException {
    this.run = run;
    failures =
        new KeptFailures(run.isForeign() || run.firstTask().map(Task::getKeepGoing).orElse(true));
  }

  /** Reads the run and writes its page. Neither memory nor the page grows with the cases. */
  public static void write(StoredRun run, OutputStream page) throws IOException {
    new RunPage(run).compose().writeTo(page);
  }

  private Page compose() throws IOException {
    // The state comes first, so that a run called done has all of its results counted.
    String state = RunProgress.stateOf(run).toString();
    readResults();
    Html body =
        Html.of(
            "<header><h1>Run {} <small>{}</small></h1><p>{}</p></header>{}{}{}",
            run.id(),
            state,
            summary(),
            grid.draw(),
            figures.draw(),
            failures.draw(
                run.status().done().map(Done::getFindings).orElse(List.of()),
                run.connection().texts()));
    return new Page("Run " + run.id(), body);
  }

  private void readResults() throws IOException {
    try (RunReader<ResultBatch> results = RunReader.ofResults(run);
        RunReader<CaseBatch> batches = RunReader.ofCases(run)) {
      for (ResultBatch result = results.nextStored();
          result != null && !failures.endsTheRun();
          result = results.nextStored()) {
        if (Topics.PROGRAMS_LANE.contentEquals(result.getLane())) {
          addJudged(result, originOf(result, batches));
        } else {
          figures.add(result.getLane().toString(), result);
        }
      }
    }
  }

  private Origin originOf(ResultBatch result, RunReader<CaseBatch> batches) throws IOException {
    Recipe recipe = run.opened().getRecipe();
    return recipe != null
        ? Origin.of(recipe)
        : batches
            .find(Topics.PROGRAMS_LANE, result.getSequence())
            .map(Origin::of)
            .orElse(Origin.UNKNOWN);
  }

  private void addJudged(ResultBatch result, Origin origin) {
    figures.add(origin.subject(), result);
    if (result.getOutcome() == Outcome.SOLVED && result.getAnswers() instanceof Verdicts verdicts) {
      failures.add(result, verdicts, origin);
      if (run.command().equals("judge")) {
        grid.add(result);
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
