package casestream.cli.output;

import casestream.pipeline.judging.JudgeResult;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.JudgedPackage;
import java.util.HashMap;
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

  @Override
  public Map<String, Object> toJson() {
    Map<String, Object> json = new HashMap<>();
    if (!result.judged().id().isEmpty()) {
      json.put("run", result.judged().id());
    }
    json.put("programs", new StandingsSummary(result.judged()).toJson());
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
