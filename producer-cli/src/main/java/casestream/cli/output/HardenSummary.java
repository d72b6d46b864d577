package casestream.cli.output;

import casestream.avro.VerdictCode;
import casestream.pipeline.harden.HardenFinding;
import casestream.pipeline.harden.HardenResult;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The summary of a search for the tests that a package lacks.
 *
 * @param writes whether findings were to become tests
 */
public record HardenSummary(HardenResult result, boolean writes) implements Summary {
  @Override
  public void describe(ResultPrinter printer) throws IOException {
    for (HardenFinding finding : result.findings()) {
      printer.text(
          (finding.isOfSides()
                  ? dispute(finding)
                  : FindingText.of(finding.failure(), Optional.empty(), null))
              + note(finding)
              + fate(finding));
    }
    String apart =
        result.findings().stream().anyMatch(HardenFinding::isDisputed)
            ? " whose answer is not in dispute"
            : "";
    result
        .survivors()
        .forEach(
            name ->
                printer.text(name + " is meant to be wrong, but no input" + apart + " failed it"));
    long added =
        result.findings().stream().flatMap(finding -> finding.test().stream()).distinct().count();
    printer.text(
        "run %s: tried %s on %s%s; %s%s"
            .formatted(
                result.run(),
                Quantities.count(result.submissions(), "submission"),
                Quantities.count(result.tried(), "input"),
                result.dropped() == 0
                    ? ""
                    : ", and dropped " + Quantities.number(result.dropped()) + " more",
                Quantities.count(result.findings().size(), "finding"),
                writes ? ", and " + Quantities.count(added, "test") + " added" : ""));
    if (!writes && result.findings().stream().anyMatch(finding -> finding.obstacle().isEmpty())) {
      printer.text(
          "The package is unchanged. In an ICPC package, --write adds such inputs as tests.");
    }
  }

  private static String dispute(HardenFinding finding) throws IOException {
    Finding failure = finding.failure();
    StringBuilder text =
        new StringBuilder(
            "accepted submissions disagree on case %d of %s\n\n"
                .formatted(failure.origin().numbers().get(0), failure.origin().file()));
    FindingText.section(text, "input (" + failure.shrinking().words() + ")", failure.input());
    for (HardenFinding.Side side : finding.sides()) {
      FindingText.section(text, "answer of " + String.join(", ", side.programs()), side.answer());
    }
    return text
        + "\nin doubt   "
        + String.join(", ", finding.programs())
        + "\nsaved in   "
        + failure.folder()
        + "\n";
  }

  private String note(HardenFinding finding) {
    return result.hasDerivedLimit() && finding.failure().verdict() == VerdictCode.TLE
        ? "note       the time limit is derived from the present tests, and would rise with one on which an accepted submission is slow\n"
        : "";
  }

  private String fate(HardenFinding finding) {
    if (finding.test().isPresent()) {
      return "added as   "
          + finding.test().get()
          + (finding.failure().verdict() == VerdictCode.TLE
              ? ", as it was before shrinking\n"
              : "\n");
    }
    return finding
        .obstacle()
        .filter(why -> writes || !finding.isOfSides())
        .map(why -> "no test    " + why + "\n")
        .orElse("");
  }

  @Override
  public Map<String, Object> toJson() {
    List<Map<String, Object>> findings =
        result.findings().stream()
            .flatMap(
                finding -> finding.programs().stream().map(program -> toJson(finding, program)))
            .toList();
    return Map.of(
        "run",
        result.run(),
        "seed",
        result.seed(),
        "cases",
        result.tried(),
        "dropped",
        result.dropped(),
        "findings",
        findings,
        "survivors",
        result.survivors());
  }

  private static Map<String, Object> toJson(HardenFinding finding, String program) {
    Map<String, Object> json = FindingText.toJson(finding.failure());
    json.put("program", program);
    json.put("disputed", finding.isDisputed());
    json.put(
        "answers",
        finding.sides().stream()
            .map(
                side ->
                    Map.of(
                        "programs",
                        side.programs(),
                        "file",
                        side.answer().toAbsolutePath().toString()))
            .toList());
    finding.obstacle().ifPresent(why -> json.put("obstacle", why));
    finding.test().ifPresent(test -> json.put("test", test.toAbsolutePath().toString()));
    return json;
  }

  @Override
  public Severity severity() {
    return result.severity();
  }
}
