package casestream.cli.output;

import static casestream.pipeline.messages.Quantities.count;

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
      finding.problem().ifPresent(problem -> FindingPage.write(finding, problem));
      printer.text(FindingText.of(finding, run.recipe()));
    }
    Tally tally = run.tally();
    if (tally.distinctInputs() * 2 <= tally.hashedInputs() && tally.hashedInputs() > 1) {
      printer
          .terminal()
          .warning(
              "%s gave only %s; does the generator use its seed?"
                  .formatted(
                      count(tally.hashedInputs(), "seed"),
                      count(tally.distinctInputs(), "distinct input")));
    }
    printer.text("run " + run.id() + ": " + tally.describe());
  }

  @Override
  public Map<String, Object> toJson() {
    Tally tally = run.tally();
    Map<String, Object> json = new HashMap<>();
    json.put("run", run.id());
    json.put("cases", tally.cases());
    json.put("verdicts", tally.counts());
    json.put("failures", run.findings().stream().map(VerdictSummary::toJson).toList());
    json.put("peakKib", tally.peakKib());
    tally
        .slowest()
        .ifPresent(
            s -> json.put("slowest", Map.of("case", s.number(), "cpuMicros", s.cpuMicros())));
    if (run.recipe() != null) {
      json.put("seed", run.recipe().getSeed());
    }
    return json;
  }

  private static Map<String, Object> toJson(Finding finding) {
    return Map.of(
        "verdict", finding.verdict(),
        "dir", finding.folder().toAbsolutePath().toString(),
        "cases", finding.numbers(),
        "detail", finding.diagnosis().detail(),
        "shrinking", finding.shrinking());
  }

  @Override
  public Severity severity() {
    return run.severity();
  }
}
