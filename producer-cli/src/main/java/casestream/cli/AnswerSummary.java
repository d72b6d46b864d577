package casestream.cli;

import static casestream.cli.console.Quantities.count;

import casestream.cli.collect.AnswerFiles.Written;
import casestream.cli.console.Terminal;
import java.util.LinkedHashMap;
import java.util.Map;

/** The closing line, or JSON object, of a command that writes answer files. */
record AnswerSummary(String run, Written written) {
  /** Prints it, and returns the exit code. */
  int print(Terminal terminal, JsonOption json) {
    terminal.say(line(written.folder().toString()));
    if (json.wanted) {
      terminal.printJson(toJson());
    }
    return written.faults().exitCode();
  }

  String line(String destination) {
    String failed =
        written.failedFiles() == 0 ? "" : "; no output for " + count(written.failedFiles(), "file");
    return "run %s: solved %s in %s, written to %s%s"
        .formatted(
            run,
            count(written.cases(), "case"),
            count(written.files(), "file"),
            destination,
            failed);
  }

  Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("run", run);
    json.put("cases", written.cases());
    json.put("files", written.files());
    json.put("errors", written.faults().messages());
    return json;
  }
}
