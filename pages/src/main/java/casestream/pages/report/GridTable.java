package casestream.pages.report;

import casestream.avro.ResultBatch;
import casestream.pages.html.Html;
import casestream.pipeline.judging.VerdictGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The verdict and time of each program on each test. */
public final class GridTable {
  private static final int CELLS = 10_000;
  private static final int CHARS = 200;

  private final VerdictGrid grid = new VerdictGrid();
  private boolean cut;

  /** Takes a result that has verdicts. */
  void add(ResultBatch result) {
    cut = grid.cases() >= CELLS;
    if (!cut) {
      grid.accept(result);
    }
  }

  /** The names of the columns; empty if no result was added. */
  public List<String> tests() {
    return grid.programs().stream()
        .flatMap(program -> grid.row(program).stream())
        .map(VerdictGrid.TestResult::test)
        .distinct()
        .toList();
  }

  /** The names of the rows. */
  public List<String> programs() {
    return grid.programs();
  }

  /** A program's results, by the name of the test. */
  public Map<String, VerdictGrid.TestResult> row(String program) {
    Map<String, VerdictGrid.TestResult> results = new HashMap<>();
    grid.row(program).forEach(result -> results.put(result.test(), result));
    return results;
  }

  /** How many verdicts are shown, if later ones are left out. */
  public OptionalLong cutAfter() {
    return cut ? OptionalLong.of(grid.cases()) : OptionalLong.empty();
  }

  /** A name or a reason, cut to fit the table. */
  public static String clip(String text) {
    return Html.clip(text, CHARS);
  }
}
