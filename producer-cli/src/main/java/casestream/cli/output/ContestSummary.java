package casestream.cli.output;

import casestream.avro.ExpectationCheck;
import casestream.pipeline.judging.ContestService;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.Standing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The summary of a folder of packages: a row for each, after their own tables. */
public record ContestSummary(List<ContestService.Entry> entries) implements Summary {

  /** Prints what came of one package, while the later ones wait. */
  public static void describe(ContestService.Entry entry, ResultPrinter printer) {
    printer.text(Printable.text(entry.path().toString()) + ":");
    entry
        .result()
        .ifPresentOrElse(
            result -> new PackageSummary(result).describe(printer),
            () -> printer.text("not judged: " + entry.error()));
    printer.text("");
  }

  @Override
  public void describe(ResultPrinter printer) {
    Table table = new Table().row("PACKAGE", "RESULT", "AS EXPECTED", "FINDINGS");
    for (ContestService.Entry entry : entries) {
      table.row(
          entry.path().toString(),
          outcome(entry),
          entry.result().map(result -> asExpected(result.judged().standings())).orElse("-"),
          entry.result().map(result -> String.valueOf(result.findings().size())).orElse("-"));
    }
    printer.text(table.toString());
  }

  private static String outcome(ContestService.Entry entry) {
    return switch (entry.severity()) {
      case NONE -> "ok";
      case FOUND_WRONG -> "failed";
      case BAD_INPUT -> "refused";
      case UNFINISHED -> "unfinished";
      case INTERRUPTED -> "interrupted";
    };
  }

  private static String asExpected(List<Standing> standings) {
    return standings.stream().filter(one -> one.check() == ExpectationCheck.MET).count()
        + " of "
        + standings.size();
  }

  @Override
  public Map<String, Object> toJson() {
    return Map.of("packages", entries.stream().map(ContestSummary::toJson).toList());
  }

  private static Map<String, Object> toJson(ContestService.Entry entry) {
    Map<String, Object> json =
        new HashMap<>(
            entry
                .result()
                .map(result -> new PackageSummary(result).toJson())
                .orElse(
                    Map.of("programs", List.of(), "findings", List.of(), "error", entry.error())));
    json.put("path", entry.path().toString());
    return json;
  }

  @Override
  public Severity severity() {
    return entries.stream()
        .map(ContestService.Entry::severity)
        .reduce(Severity.NONE, Severity::orWorse);
  }
}
