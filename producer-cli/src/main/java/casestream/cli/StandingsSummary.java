package casestream.cli;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.time;

import casestream.cli.console.ExitCode;
import casestream.cli.console.Table;
import casestream.cli.console.Terminal;
import casestream.cli.programs.Standing;
import casestream.cli.programs.VerdictGrid.Cell;
import casestream.judge.ResourceLimits;
import casestream.judge.packages.Expectation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table, or JSON object, that {@code judge} ends with. */
record StandingsSummary(String run, int tests, ResourceLimits limits, List<Standing> standings) {

  /** Prints it, and returns the exit code. */
  int print(Terminal terminal, JsonOption json) {
    json.printUnlessWanted(terminal, table().toString());
    for (Standing standing : standings) {
      if (standing.exitCode() != ExitCode.OK) {
        standing
            .firstFailure()
            .ifPresent(
                cell ->
                    json.printUnlessWanted(
                        terminal,
                        "%s, on %s: %s: %s"
                            .formatted(
                                standing.entrant().name(),
                                cell.test(),
                                cell.verdict(),
                                cell.detail().strip())));
      }
    }
    long skipped =
        standings.stream().filter(s -> s.cells().isEmpty() && !s.entrant().compileError()).count();
    terminal.say(
        "run %s: judged %s on %s, with %s and %d MiB%s"
            .formatted(
                run,
                count(standings.size() - skipped, "program"),
                count(tests, "test"),
                time(limits.time().toMillis() * 1000),
                limits.memoryMib(),
                skipped == 0 ? "" : "; " + skipped + " more could not be run here"));
    if (json.wanted) {
      terminal.printJson(
          Map.of(
              "run", run, "programs", standings.stream().map(StandingsSummary::toJson).toList()));
    }
    return standings.stream().mapToInt(Standing::exitCode).max().orElse(ExitCode.OK);
  }

  private Table table() {
    Table table = new Table().row("PROGRAM", "VERDICT", "EXPECTED", "FIRST FAILING TEST", "TIME");
    for (Standing standing : standings) {
      String differs = standing.exitCode() == ExitCode.OK ? "" : " (differs)";
      table.row(
          standing.entrant().name(),
          standing.verdict(),
          standing.entrant().expected().map(rule -> rule.label() + differs).orElse("-"),
          standing.firstFailure().map(Cell::test).orElse("-"),
          standing.cells().isEmpty() ? "-" : time(standing.slowestMicros()));
    }
    return table;
  }

  private static Map<String, Object> toJson(Standing standing) {
    Map<String, Object> json = new HashMap<>();
    json.put("path", standing.entrant().path());
    json.put("verdict", standing.verdict());
    json.put("cpuMicros", standing.slowestMicros());
    standing
        .entrant()
        .expected()
        .map(Expectation::label)
        .ifPresent(label -> json.put("expected", label));
    standing.firstFailure().ifPresent(cell -> json.put("test", cell.test()));
    return json;
  }
}
