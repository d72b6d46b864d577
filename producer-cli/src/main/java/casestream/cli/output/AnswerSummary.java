package casestream.cli.output;

import static casestream.pipeline.messages.Quantities.count;

import casestream.pipeline.collect.WrittenAnswers;
import casestream.pipeline.messages.Severity;
import java.util.Map;

/** The summary of a run that wrote answer files. */
public record AnswerSummary(WrittenAnswers written) implements Summary {
  @Override
  public void describe(ResultPrinter printer) {
    printer.terminal().say(line(written.folder().toString()));
  }

  /** The closing line, for answers that went to {@code destination}. */
  public String line(String destination) {
    String failed =
        written.failedFiles() == 0 ? "" : "; no output for " + count(written.failedFiles(), "file");
    return "run %s: solved %s in %s, written to %s%s"
        .formatted(
            written.id(),
            count(written.cases(), "case"),
            count(written.files(), "file"),
            destination,
            failed);
  }

  @Override
  public Map<String, Object> toJson() {
    return Map.of(
        "run",
        written.id(),
        "cases",
        written.cases(),
        "files",
        written.files(),
        "errors",
        written.errors());
  }

  @Override
  public Severity severity() {
    return written.severity();
  }
}
