package casestream.cli.output;

import casestream.pages.cases.FindingPage;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** The summary of {@code shrink} on one file. It has no finding if the program passes. */
public record ShrinkSummary(String file, Optional<Finding> finding) implements Summary {
  @Override
  public void describe(ResultPrinter printer) throws IOException {
    printer.text(
        finding.isPresent()
            ? FindingText.of(finding.get(), FindingPage.write(finding.get()), null).stripTrailing()
            : "the program does not fail on " + file + ", so there is nothing to shrink");
  }

  @Override
  public Map<String, Object> toJson() {
    return Map.of("failures", finding.stream().map(FindingText::toJson).toList());
  }

  @Override
  public Severity severity() {
    return Finding.severityOf(finding.stream().toList());
  }
}
