package casestream.cli.output;

import casestream.pipeline.generate.GenerateResult;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import java.util.HashMap;
import java.util.Map;

/** The summary of a build of a package's tests. */
public record GenerateSummary(GenerateResult result) implements Summary {
  @Override
  public void describe(ResultPrinter printer) {
    int missing = result.tests() - result.written() - result.unchanged();
    printer
        .terminal()
        .say(
            result.run().map(id -> "run " + id + ": ").orElse("")
                + "%s in %s: %s written, %s unchanged"
                    .formatted(
                        Quantities.count(result.tests(), "test"),
                        result.data(),
                        Quantities.number(result.written()),
                        Quantities.number(result.unchanged()))
                + (missing == 0 ? "" : ", " + Quantities.number(missing) + " not built")
                + (result.removed() == 0
                    ? ""
                    : "; removed " + Quantities.count(result.removed(), "older test"))
                + (result.generated() == 0
                    ? "; no generator ran"
                    : "; generators ran for " + Quantities.number(result.generated())));
  }

  @Override
  public Map<String, Object> toJson() {
    Map<String, Object> json =
        new HashMap<>(
            Map.of(
                "tests",
                result.tests(),
                "generated",
                result.generated(),
                "written",
                result.written(),
                "unchanged",
                result.unchanged(),
                "removed",
                result.removed(),
                "errors",
                result.errors()));
    result.run().ifPresent(id -> json.put("run", id));
    return json;
  }

  @Override
  public Severity severity() {
    return result.severity();
  }
}
