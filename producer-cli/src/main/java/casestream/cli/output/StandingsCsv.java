package casestream.cli.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import casestream.pipeline.judging.ContestService;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.ScoreColumns;
import casestream.pipeline.standings.Standing;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes standings for a spreadsheet, with a row for each program. */
public final class StandingsCsv {
  private static final List<String> HEADINGS =
      List.of("program", "verdict", "passed", "tests", "score", "seconds");

  /** What a spreadsheet would take for a formula, a number, a date or a truth value. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?is)[\\s\\p{Z}]*(?:[=+\\-@＝＋－＠'#].*|true|false|(?:[\\d\\s.,:/%$€£()e+-]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m)*+)");

  private final Path file;

  private StandingsCsv(Path file) {
    this.file = file;
  }

  /** Refuses a place that cannot be written, so that this is known before anything is judged. */
  public static StandingsCsv at(Path file) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (Files.isDirectory(file)) {
      throw new BadInputException("--csv " + file + ": is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInputException("--csv " + file + ": its folder does not exist");
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new BadInputException("--csv " + file + ": permission denied");
    }
    // A forgotten name would make the first program of a class the file to write.
    if (Files.isRegularFile(file)
        && file.toFile().length() > 0
        && !file.toString().matches("(?is).*\\.csv")) {
      throw new BadInputException(
          "--csv " + file + ": exists, and is not replaced because its name does not end in .csv");
    }
    return new StandingsCsv(file);
  }

  /** Those of one package. */
  public void write(JudgedPackage judged) throws IOException {
    save(HEADINGS, judged.standings().stream().map(StandingsCsv::row).toList());
  }

  /** Those of a contest, with the package in a first column. */
  public void write(List<ContestService.Entry> entries) throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    for (ContestService.Entry entry : entries) {
      Stream<List<Object>> own =
          entry
              .result()
              .map(result -> result.judged().standings().stream().map(StandingsCsv::row))
              .orElse(Stream.of(List.of("", "not judged", "", "", "", "")));
      own.forEach(
          row ->
              rows.add(
                  Stream.concat(Stream.of(asText(entry.path().toString())), row.stream())
                      .toList()));
    }
    save(Stream.concat(Stream.of("package"), HEADINGS.stream()).toList(), rows);
  }

  private static List<Object> row(Standing standing) {
    return List.of(
        asText(standing.entry().name()),
        standing.verdict(),
        standing.passed(),
        standing.tests(),
        standing
            .assessment()
            .points()
            .<Object>map(points -> ScoreColumns.rounded(points.total()))
            .orElse(""),
        standing.results().isEmpty() ? "" : BigDecimal.valueOf(standing.slowestMicros() / 1000, 3));
  }

  static String asText(String name) {
    return NOT_TEXT.matcher(name).matches() ? "'" + name : name;
  }

  private void save(List<String> headings, List<List<Object>> rows) throws IOException {
    // Names are quoted, since some spreadsheets also split at semicolons.
    CSVFormat quoting = CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();
    StringBuilder text = new StringBuilder();
    CSVFormat.RFC4180.printRecord(text, headings.toArray());
    for (List<Object> row : rows) {
      quoting.printRecord(text, row.toArray());
    }
    // Excel reads UTF-8 only after a byte order mark.
    Files.writeString(file, (US_ASCII.newEncoder().canEncode(text) ? "" : "\uFEFF") + text);
  }
}
