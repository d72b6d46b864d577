package casestream.cli.pages;

import static casestream.cli.console.Quantities.number;
import static casestream.cli.console.Quantities.time;

import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.cli.programs.VerdictGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The verdict and time of each program on each test. */
final class GridTable {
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

  /** Nothing if no result was added. */
  Html draw() {
    if (grid.cases() == 0) {
      return new Html();
    }
    List<String> tests =
        grid.programs().stream()
            .flatMap(program -> grid.row(program).stream())
            .map(VerdictGrid.Cell::test)
            .distinct()
            .toList();
    Html html =
        Html.of(
            "<section class=card><h2>Programs by test</h2><div class=scroll tabindex=0>"
                + "<table class=standings><tr><td>");
    tests.forEach(test -> html.add("<th scope=col><span>{}</span>", Html.clip(test, CHARS)));
    for (String program : grid.programs()) {
      Map<String, Html> cells = new HashMap<>();
      grid.row(program).forEach(cell -> cells.put(cell.test(), draw(cell)));
      html.add("<tr><th scope=row>{}", Html.clip(program, CHARS));
      tests.forEach(test -> html.add(cells.getOrDefault(test, Html.of("<td>"))));
    }
    html.add("</table></div>");
    if (cut) {
      html.add("<p class=note>Verdicts after the first {} are left out.</p>", number(grid.cases()));
    }
    return html.add("</section>");
  }

  private static Html draw(VerdictGrid.Cell cell) {
    return Html.of(
        "<td class={} title=\"{}\"><b>{}</b><small>{}</small>",
        cell.verdict() == VerdictCode.AC ? "right" : "wrong",
        Html.clip(cell.detail(), CHARS),
        cell.verdict(),
        time(cell.cpuMicros()));
  }
}
