package casestream.cli.output;

import casestream.pipeline.judging.JudgeResult;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.TestWorth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The summary of one judged package: its table, and what is wrong with it. */
public record PackageSummary(JudgeResult result) implements Summary {

  @Override
  public void describe(ResultPrinter printer) {
    JudgedPackage judged = result.judged();
    new StandingsSummary(judged).print(printer);
    Terminal terminal = printer.terminal();
    if (result.interruption().isPresent()) {
      terminal.say("casestream: " + result.interruption().get());
      return;
    }
    describeTests(judged, printer);
    terminal.say(
        judged.id().isEmpty()
            ? "casestream: nothing was judged"
            : "run " + judged.id() + ": " + judged.describe());
    if (result.failsOnFindings()) {
      terminal.say(
          "--strict does not allow the "
              + Quantities.count(result.findings().size(), "warning")
              + " above");
    }
  }

  /** Only for a setter. Whoever judges their own programs finds it in the report. */
  private void describeTests(JudgedPackage judged, ResultPrinter printer) {
    if (result.hasAllTests()
        && judged.standings().stream()
            .allMatch(standing -> standing.entry().expected().isPresent())) {
      TestWorth.of(judged).stream()
          .filter(worth -> !worth.onlyCatches().isEmpty())
          .forEach(
              worth ->
                  printer.text(
                      "only "
                          + worth.test()
                          + " catches "
                          + String.join(", ", worth.onlyCatches())));
    }
    judged
        .unreachedBounds()
        .orElse(List.of())
        .forEach(bound -> printer.text("no test reaches " + bound));
  }

  @Override
  public Map<String, Object> toJson() {
    Map<String, Object> json = new HashMap<>();
    if (!result.judged().id().isEmpty()) {
      json.put("run", result.judged().id());
    }
    json.put("programs", new StandingsSummary(result.judged()).toJson());
    json.put(
        "tests",
        TestWorth.of(result.judged()).stream()
            .map(
                worth ->
                    Map.of(
                        "name",
                        worth.test(),
                        "catches",
                        worth.catches(),
                        "onlyCatches",
                        worth.onlyCatches()))
            .toList());
    result.judged().unreachedBounds().ifPresent(bounds -> json.put("unreachedBounds", bounds));
    json.put(
        "findings",
        result.findings().stream()
            .map(one -> Map.of("kind", one.kind().word(), "message", one.message()))
            .toList());
    return json;
  }

  @Override
  public Severity severity() {
    return result.severity();
  }
}
