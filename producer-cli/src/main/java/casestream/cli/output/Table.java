package casestream.cli.output;

import casestream.pipeline.messages.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows of text in aligned columns. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds a row, with as many cells as the first has. */
  public Table row(String... cells) {
    rows.add(Stream.of(cells).map(cell -> Printable.text(cell).replace("\n", "\\n")).toList());
    return this;
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    return rows.stream().map(row -> pad(row, widths)).collect(Collectors.joining("\n"));
  }

  private static String pad(List<String> row, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
    }
    return line.toString().stripTrailing();
  }
}
