package casestream.cli.output;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.time;

import casestream.pipeline.judging.JudgedPackage;
import casestream.pipeline.judging.Standing;
import casestream.pipeline.judging.VerdictGrid.TestResult;
import casestream.pipeline.messages.Severity;
import java.util.HashMap;
import java.util.Map;

/** The summary of a judged package: a row for each program. */
public record StandingsSummary(JudgedPackage judged) implements Summary {
  @Override
  public void describe(ResultPrinter printer) {
    printer.text(table().toString());
    for (Standing standing : judged.standings()) {
      if (standing.severity() != Severity.NONE) {
        standing.firstFailure().ifPresent(failure -> printer.text(line(standing, failure)));
      }
    }
    long skipped =
        judged.standings().stream()
            .filter(s -> s.results().isEmpty() && !s.candidate().compileError())
            .count();
    printer
        .terminal()
        .say(
            "run %s: judged %s on %s, with %s and %d MiB%s"
                .formatted(
                    judged.id(),
                    count(judged.standings().size() - skipped, "program"),
                    count(judged.tests(), "test"),
                    time(judged.limits().time().toMillis() * 1000),
                    judged.limits().memoryMib(),
                    skipped == 0 ? "" : "; " + skipped + " more could not be run here"));
  }

  private static String line(Standing standing, TestResult failure) {
    return "%s, on %s: %s: %s"
        .formatted(
            standing.candidate().name(),
            failure.test(),
            failure.verdict(),
            failure.detail().strip());
  }

  @Override
  public Map<String, Object> toJson() {
    return Map.of(
        "run",
        judged.id(),
        "programs",
        judged.standings().stream().map(StandingsSummary::toJson).toList());
  }

  @Override
  public Severity severity() {
    return judged.severity();
  }

  private Table table() {
    Table table = new Table().row("PROGRAM", "VERDICT", "EXPECTED", "FIRST FAILING TEST", "TIME");
    for (Standing standing : judged.standings()) {
      String differs = standing.severity() == Severity.NONE ? "" : " (differs)";
      table.row(
          standing.candidate().name(),
          standing.verdict(),
          standing.candidate().expectedLabel().map(label -> label + differs).orElse("-"),
          standing.firstFailure().map(TestResult::test).orElse("-"),
          standing.results().isEmpty() ? "-" : time(standing.slowestMicros()));
    }
    return table;
  }

  private static Map<String, Object> toJson(Standing standing) {
    Map<String, Object> json = new HashMap<>();
    json.put("path", standing.candidate().path());
    json.put("verdict", standing.verdict());
    json.put("cpuMicros", standing.slowestMicros());
    standing.candidate().expectedLabel().ifPresent(label -> json.put("expected", label));
    standing.firstFailure().ifPresent(failure -> json.put("test", failure.test()));
    return json;
  }
}
