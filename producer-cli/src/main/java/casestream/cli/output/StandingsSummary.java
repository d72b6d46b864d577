package casestream.cli.output;

import casestream.avro.ExpectationCheck;
import casestream.avro.VerdictCode;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.Assessment;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.ScoreColumns;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.TestResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The table of a judged package, with a row for each program, for people and for scripts. */
record StandingsSummary(JudgedPackage judged) {

  /** Prints the table, and the reason of each RTE and of each failure that is not as expected. */
  void print(ResultPrinter printer) {
    printer.text(table().toString());
    judged.all().forEach(standing -> reason(standing).ifPresent(printer::text));
  }

  private static Optional<String> reason(Standing standing) {
    String rule = standing.assessment().reason();
    if (!rule.isEmpty()) {
      String detail = standing.breach().map(result -> result.detail().strip()).orElse("");
      return Optional.of(
          "%s %s: %s%s"
              .formatted(
                  standing.entry().name(),
                  standing.assessment().isJudgeError() ? "cannot be scored" : "differs",
                  rule,
                  detail.isEmpty() ? "" : ": " + detail));
    }
    boolean needsReason =
        standing.severity() != Severity.NONE || standing.verdict().equals(VerdictCode.RTE.name());
    return standing
        .firstFailure()
        .filter(any -> needsReason)
        .map(failure -> line(standing, failure));
  }

  private static String line(Standing standing, TestResult failure) {
    return "%s, on %s: %s: %s"
        .formatted(
            standing.entry().name(), failure.test(), failure.verdict(), failure.detail().strip());
  }

  private Table table() {
    Table table = new Table();
    List<String> headings =
        new ArrayList<>(List.of("PROGRAM", "VERDICT", "EXPECTED", "FIRST FAILING TEST", "TIME"));
    judged.scores().ifPresent(scores -> headings.addAll(2, scores.headings("SCORE")));
    table.row(headings.toArray(String[]::new));
    for (Standing standing : judged.standings()) {
      Standing.Row row = standing.row();
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.program(),
                  row.verdict(),
                  row.expected(),
                  row.firstFailingTest(),
                  row.time()));
      judged.scores().ifPresent(scores -> cells.addAll(2, scores.cells(standing)));
      table.row(cells.toArray(String[]::new));
    }
    return table;
  }

  List<Map<String, Object>> toJson() {
    return judged.standings().stream().map(this::toJson).toList();
  }

  private Map<String, Object> toJson(Standing standing) {
    Map<String, Object> json = new HashMap<>();
    json.put("path", standing.entry().path());
    json.put("verdict", standing.verdict());
    json.put("cpuMicros", standing.slowestMicros());
    json.put("asExpected", standing.check() == ExpectationCheck.MET);
    json.put("cached", standing.isCached());
    json.put("tests", standing.results().stream().map(StandingsSummary::toJson).toList());
    standing.entry().expected().ifPresent(label -> json.put("expected", label));
    standing.firstFailure().ifPresent(failure -> json.put("test", failure.test()));
    if (!standing.assessment().reason().isEmpty()) {
      json.put("reason", standing.assessment().reason());
    }
    standing.assessment().points().ifPresent(points -> json.putAll(toJson(points)));
    return json;
  }

  private Map<String, Object> toJson(Assessment.Points points) {
    List<String> names = judged.scores().orElseThrow().groups();
    List<Map<String, Object>> groups =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    Map.<String, Object>of(
                        "name", names.get(i), "score", number(points.byGroup().get(i))))
            .toList();
    return Map.of("score", number(points.total()), "groups", groups);
  }

  /** A whole score is printed without a fraction. */
  private static Number number(double points) {
    BigDecimal shown = ScoreColumns.rounded(points);
    if (shown.scale() == 0) {
      return shown.toBigInteger();
    }
    return shown;
  }

  private static Map<String, Object> toJson(TestResult result) {
    return Map.of(
        "name", result.test(),
        "verdict", result.verdict().name(),
        "cpuMicros", result.cpuMicros(),
        "cached", result.isCached());
  }
}
