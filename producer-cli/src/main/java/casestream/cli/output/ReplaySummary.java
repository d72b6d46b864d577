package casestream.cli.output;

import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.replay.ReplayChanges;
import casestream.pipeline.replay.ReplayResult;
import casestream.pipeline.standings.JudgedPackage;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The summary of a replay: that of its new run, any standings, and then what changed. */
public record ReplaySummary(ReplayResult replay) implements Summary {
  @Override
  public void describe(ResultPrinter printer) throws IOException {
    Summary.of(replay.run()).describe(printer);
    if (replay.standings().isPresent()) {
      JudgedPackage judged = replay.standings().get();
      new StandingsSummary(judged).print(printer);
      printer.text(judged.describe());
    }
    replay.changes().ifPresent(changes -> describe(changes, printer));
  }

  private static void describe(ReplayChanges changes, ResultPrinter printer) {
    if (changes.differentInputs() > 0) {
      printer
          .terminal()
          .warning(
              "the generator made %s differently from the same seeds, so those are not the original cases"
                  .formatted(Quantities.count(changes.differentInputs(), "input")));
    }
    String noun = changes.compared().name().toLowerCase(Locale.ROOT);
    StringBuilder text = new StringBuilder();
    changes.listed().forEach(line -> text.append(line).append('\n'));
    text.append(
        Quantities.count(changes.count(), noun) + " changed since run " + changes.original());
    if (changes.count() > changes.listed().size()) {
      text.append(" (the first " + changes.listed().size() + " are listed)");
    }
    if (changes.uncompared() > 0) {
      text.append(
          "; " + Quantities.count(changes.uncompared(), "case") + " had no earlier " + noun);
    }
    printer.text(text.toString());
  }

  @Override
  public Map<String, Object> toJson() {
    Map<String, Object> json = new HashMap<>(Summary.of(replay.run()).toJson());
    json.put("changed", replay.changed());
    return json;
  }

  @Override
  public Severity severity() {
    return replay.severity();
  }
}
