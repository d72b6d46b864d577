package casestream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.Recipe;
import casestream.pages.cases.FindingPage;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.publish.GeneratedFeed;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A finding as it is shown in the terminal. */
final class FindingText {
  private static final int LINES = 24;
  private static final int BYTES = 2_000;

  private FindingText() {}

  static String of(Finding finding, @Nullable Recipe recipe) throws IOException {
    StringBuilder text = new StringBuilder();
    String numbers =
        finding.numbers().stream().limit(8).map(String::valueOf).collect(Collectors.joining(", "));
    text.append(finding.verdict())
        .append(
            finding.numbers().size() == 1
                ? " on case " + numbers
                : " on cases " + numbers + " together")
        .append(finding.file().equals(GeneratedFeed.FILE) ? "" : " of " + finding.file())
        .append(finding.seed().isPresent() ? " (seed " + finding.seed().getAsLong() + ")" : "")
        .append("\n\n");
    section(text, "input (" + finding.shrinking() + ")", finding.input());
    section(text, "expected", finding.expected());
    section(text, "actual", finding.actual());
    if (Files.size(finding.stderr()) > 0) {
      section(text, "stderr", finding.stderr());
    }
    text.append("\nreason     ").append(finding.diagnosis().detail().strip());
    text.append("\nsaved in   ").append(finding.folder()).append('\n');
    if (finding.problem().isPresent()) {
      text.append("picture    ").append(FindingPage.pathOf(finding)).append('\n');
    }
    if (recipe != null) {
      text.append("reproduce  ").append(command(finding, recipe)).append('\n');
    }
    return text.toString();
  }

  private static String command(Finding finding, Recipe recipe) {
    long seed = finding.seed().orElse(recipe.getSeed());
    long count =
        finding.seed().isPresent() ? 1 : finding.numbers().get(finding.numbers().size() - 1);
    String words =
        recipe.getArguments().stream().map(Printable::shellWord).collect(Collectors.joining(" "));
    // An earlier case may fail too, and must not end the run.
    String keepGoing = recipe.getTask().getKeepGoing() && count > 1 ? " --keep-going" : "";
    return "casestream stress " + words + " --seed " + seed + " --count " + count + keepGoing;
  }

  private static void section(StringBuilder text, String title, Path file) throws IOException {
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
