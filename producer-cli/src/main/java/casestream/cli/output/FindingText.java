package casestream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.Recipe;
import casestream.avro.VerdictCode;
import casestream.judge.run.Role;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.publish.GeneratedFeed;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A finding as it is shown in the terminal. */
final class FindingText {
  private static final int LINES = 24;
  private static final int BYTES = 2_000;
  private static final int LARGE_BYTES = 200;
  private static final int FIRST_SAID = 6;
  private static final int SAID_CHARS = 200;

  private FindingText() {}

  static String of(Finding finding, Optional<Path> picture, @Nullable Recipe recipe)
      throws IOException {
    StringBuilder text = new StringBuilder();
    String numbers =
        finding.origin().numbers().stream()
            .limit(8)
            .map(String::valueOf)
            .collect(Collectors.joining(", "));
    finding.origin().program().ifPresent(name -> text.append(name).append(": "));
    text.append(finding.verdict())
        .append(
            finding.origin().numbers().size() == 1
                ? " on case " + numbers
                : " on cases " + numbers + " together")
        .append(
            finding.origin().file().equals(GeneratedFeed.FILE)
                ? ""
                : " of " + finding.origin().file())
        .append(
            finding.origin().seed().isPresent()
                ? " (seed " + finding.origin().seed().getAsLong() + ")"
                : "")
        .append("\n\n");
    section(text, "input (" + finding.shrinking().words() + ")", finding.input());
    if (Files.exists(finding.transcript())) {
      transcript(text, finding.transcript());
    } else {
      // After a crash or a time-out, there may have been no reference to ask.
      if (finding.verdict() == VerdictCode.WA || Files.size(finding.expected()) > 0) {
        section(text, "expected", finding.expected());
      }
      section(text, "actual", finding.actual());
    }
    if (Files.size(finding.stderr()) > 0) {
      section(text, "stderr", finding.stderr());
    }
    text.append("\nreason     ").append(finding.diagnosis().detail().strip());
    adviceOn(finding).ifPresent(advice -> text.append("\nnote       ").append(advice));
    text.append("\nsaved in   ").append(finding.folder()).append('\n');
    picture.ifPresent(page -> text.append("picture    ").append(page).append('\n'));
    if (recipe != null) {
      text.append("reproduce  ").append(command(finding, recipe)).append('\n');
    }
    return text.toString();
  }

  /** One of the {@code failures} of a command's JSON. */
  static Map<String, Object> toJson(Finding finding) {
    Map<String, Object> json =
        new HashMap<>(
            Map.of(
                "verdict", finding.verdict(),
                "dir", finding.folder().toAbsolutePath().toString(),
                "cases", finding.origin().numbers(),
                "detail", finding.diagnosis().detail(),
                "shrinking", finding.shrinking().words()));
    finding.origin().program().ifPresent(name -> json.put("program", name));
    return json;
  }

  /** A brute force is often right only for small inputs, and a spec also gives it large ones. */
  private static Optional<String> adviceOn(Finding finding) throws IOException {
    String remedy = "; --reference-where says on which inputs it may be trusted";
    if (finding.origin().spec().isEmpty()) {
      return Optional.empty();
    }
    if (finding.diagnosis().culprit() == Role.REFERENCE) {
      return Optional.of("the reference may not be made for this input" + remedy);
    }
    return finding.verdict() == VerdictCode.WA
            && !Files.exists(finding.transcript())
            && Files.size(finding.expected()) > 0
            && Files.size(finding.input()) > LARGE_BYTES
        ? Optional.of("this input is large, so the reference may be the one at fault" + remedy)
        : Optional.empty();
  }

  private static String command(Finding finding, Recipe recipe) {
    long seed = finding.origin().seed().orElse(recipe.getSeed());
    long count =
        finding.origin().seed().isPresent()
            ? 1
            : finding.origin().numbers().get(finding.origin().numbers().size() - 1);
    String words =
        recipe.getArguments().stream().map(Printable::shellWord).collect(Collectors.joining(" "));
    // An earlier case may fail too, and must not end the run.
    String keepGoing = recipe.getTask().getKeepGoing() && count > 1 ? " --keep-going" : "";
    return "casestream stress " + words + " --seed " + seed + " --count " + count + keepGoing;
  }

  /** The end of a transcript is where it went wrong. */
  private static void transcript(StringBuilder text, Path file) throws IOException {
    List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
    text.append("transcript (< to the program, > from it):\n");
    for (int i = 0; i < lines.size(); i++) {
      if (i < FIRST_SAID || i >= lines.size() - (LINES - FIRST_SAID)) {
        String line = lines.get(i);
        text.append("  ").append(line, 0, Math.min(line.length(), SAID_CHARS));
        text.append(line.length() > SAID_CHARS ? "...\n" : "\n");
      } else if (i == FIRST_SAID) {
        text.append("  ...\n");
      }
    }
  }

  static void section(StringBuilder text, String title, Path file) throws IOException {
    List<String> lines;
    try (InputStream in = Files.newInputStream(file)) {
      lines = new String(in.readNBytes(BYTES), UTF_8).lines().toList();
    }
    text.append(title).append(lines.isEmpty() ? ": nothing\n" : ":\n");
    lines.stream().limit(LINES).forEach(line -> text.append("  ").append(line).append('\n'));
    if (lines.size() > LINES || Files.size(file) > BYTES) {
      text.append("  ... (").append(Quantities.bytes(Files.size(file))).append(" in all)\n");
    }
  }
}
