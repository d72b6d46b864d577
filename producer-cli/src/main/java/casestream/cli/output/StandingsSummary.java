package casestream.cli.output;

import casestream.avro.VerdictCode;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.VerdictGrid.TestResult;
import java.util.HashMap;
import java.util.Map;

/** The summary of a judged package: a row for each program. */
public record StandingsSummary(JudgedPackage judged) implements Summary {
  @Override
  public void describe(ResultPrinter printer) {
    printTable(printer);
    printer.terminal().say("run " + judged.id() + ": " + judged.describe());
  }

  /** Prints the table, and the reason of each RTE and of each failure that is not as expected. */
  void printTable(ResultPrinter printer) {
    printer.text(table().toString());
    for (Standing standing : judged.all()) {
      if (standing.severity() != Severity.NONE
          || standing.row().verdict().equals(VerdictCode.RTE.name())) {
        standing.firstFailure().ifPresent(failure -> printer.text(line(standing, failure)));
      }
    }
  }

  private static String line(Standing standing, TestResult failure) {
    return "%s, on %s: %s: %s"
        .formatted(
            standing.entry().name(), failure.test(), failure.verdict(), failure.detail().strip());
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
      Standing.Row row = standing.row();
      table.row(row.program(), row.verdict(), row.expected(), row.firstFailingTest(), row.time());
    }
    return table;
  }

  private static Map<String, Object> toJson(Standing standing) {
    Map<String, Object> json = new HashMap<>();
    json.put("path", standing.entry().path());
    json.put("verdict", standing.verdict());
    json.put("cpuMicros", standing.slowestMicros());
    standing.entry().expected().ifPresent(label -> json.put("expected", label));
    standing.firstFailure().ifPresent(failure -> json.put("test", failure.test()));
    return json;
  }
}
