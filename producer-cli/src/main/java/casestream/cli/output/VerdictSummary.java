package casestream.cli.output;

import casestream.pages.cases.FindingPage;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.Finding;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.pipeline.verdicts.Tally;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The summary of a run that judged a program case by case: its findings, and its counts. */
record VerdictSummary(JudgedRun run) implements Summary {
  /** It also writes the picture of each finding, whose path it prints. */
  @Override
  public void describe(ResultPrinter printer) throws IOException {
    for (Finding finding : run.findings()) {
      printer.text(FindingText.of(finding, FindingPage.write(finding), run.recipe()));
    }
    CoverageText.describe(run, printer);
    run.slowest()
        .ifPresent(
            input ->
                printer.text(
                    "slowest input saved in " + input.file() + " (" + input.origin() + ")"));
    printer.text("run " + run.id() + ": " + run.tally().describe());
  }

  @Override
  public Map<String, Object> toJson() {
    Tally tally = run.tally();
    Map<String, Object> json = new HashMap<>();
    json.put("run", run.id());
    json.put("cases", tally.judged());
    json.put("compared", tally.coverage().compared());
    json.put("dropped", tally.coverage().dropped());
    json.put("verdicts", tally.counts());
    json.put("failures", run.findings().stream().map(FindingText::toJson).toList());
    json.put("peakKib", tally.peakKib());
    tally.slowest().ifPresent(slowest -> json.put("slowest", toJson(slowest)));
    if (run.recipe() != null) {
      json.put("seed", run.recipe().getSeed());
    }
    return json;
  }

  private Map<String, Object> toJson(Tally.Slowest slowest) {
    Map<String, Object> json =
        new HashMap<>(Map.of("case", slowest.number(), "cpuMicros", slowest.cpuMicros()));
    run.slowest()
        .ifPresent(
            input ->
                json.putAll(
                    Map.of(
                        "file",
                        input.file().toAbsolutePath().toString(),
                        "shape",
                        input.origin())));
    return json;
  }

  @Override
  public Severity severity() {
    return run.severity();
  }
}
