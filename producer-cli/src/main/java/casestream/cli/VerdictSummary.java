package casestream.cli;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.number;

import casestream.cli.collect.StoredRun;
import casestream.cli.console.Quantities;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.programs.Finding;
import casestream.cli.programs.Inquest;
import casestream.cli.programs.Tally;
import casestream.cli.programs.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The ending of a command that judges a program case by case: its findings, and its counts. */
record VerdictSummary(StoredRun run, Tally tally, List<Finding> findings) {

  /** Takes a run to its end. */
  @FunctionalInterface
  interface Judgement {
    StoredRun carryOut() throws IOException;
  }

  /** Judges, then shrinks. If it is interrupted, it says how far it came. */
  static VerdictSummary of(
      Terminal terminal,
      Workbench bench,
      Tally tally,
      Path out,
      Duration shrinkFor,
      Judgement judgement)
      throws IOException {
    try {
      StoredRun run = judgement.carryOut();
      List<Finding> findings = new Inquest(run, bench, out, shrinkFor).hold(tally);
      findings.forEach(
          finding -> finding.problem().ifPresent(problem -> FindingPicture.draw(finding, problem)));
      return new VerdictSummary(run, tally, findings);
    } catch (Stop stop) {
      if (tally.cases() > 0) {
        terminal.say("so far, " + counts(tally));
      }
      throw stop;
    }
  }

  /** Prints it, and returns the exit code. */
  int print(Terminal terminal, JsonOption json) throws IOException {
    describe(terminal, json);
    if (json.wanted) {
      terminal.printJson(toJson());
    }
    return tally.exitCode();
  }

  /** Prints the part that is for people. */
  void describe(Terminal terminal, JsonOption json) throws IOException {
    for (Finding finding : findings) {
      json.printUnlessWanted(terminal, FindingText.of(finding, run.opened().getRecipe()));
    }
    if (tally.distinctInputs() * 2 <= tally.hashedInputs() && tally.hashedInputs() > 1) {
      terminal.say(
          "warning: %s gave only %s; does the generator use its seed?"
              .formatted(
                  count(tally.hashedInputs(), "seed"),
                  count(tally.distinctInputs(), "distinct input")));
    }
    json.printUnlessWanted(terminal, "run " + run.id() + ": " + counts(tally));
  }

  private static String counts(Tally tally) {
    String verdicts =
        tally.counts().entrySet().stream()
            .map(entry -> number(entry.getValue()) + " " + entry.getKey())
            .collect(Collectors.joining(", ", ": ", ""));
    String slowest =
        tally
            .slowest()
            .map(
                s ->
                    "; slowest "
                        + Quantities.time(s.cpuMicros())
                        + (s.cases() == 1
                            ? " (case " + s.number()
                            : " (cases " + s.number() + " to " + (s.number() + s.cases() - 1))
                        + ")")
            .orElse("");
    String memory =
        tally.peakKib() == 0 ? "" : "; peak memory " + Quantities.bytes(tally.peakKib() << 10);
    return "judged "
        + count(tally.cases(), "case")
        + (tally.cases() == 0 ? "" : verdicts)
        + slowest
        + memory;
  }

  Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("run", run.id());
    json.put("cases", tally.cases());
    json.put("verdicts", tally.counts());
    json.put("failures", findings.stream().map(VerdictSummary::toJson).toList());
    json.put("peakKib", tally.peakKib());
    tally
        .slowest()
        .ifPresent(
            s -> json.put("slowest", Map.of("case", s.number(), "cpuMicros", s.cpuMicros())));
    if (run.opened().getRecipe() != null) {
      json.put("seed", run.opened().getRecipe().getSeed());
    }
    return json;
  }

  private static Map<String, Object> toJson(Finding finding) {
    return Map.of(
        "verdict", finding.verdict(),
        "dir", finding.folder().toAbsolutePath().toString(),
        "cases", finding.numbers(),
        "detail", finding.detail(),
        "shrinking", finding.shrinking());
  }
}
