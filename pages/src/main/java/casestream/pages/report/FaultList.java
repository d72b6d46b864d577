package casestream.pages.report;

import casestream.pages.html.Html;
import java.util.ArrayList;
import java.util.List;

/** The first rows of a list of faults that may have millions. */
public final class FaultList {
  private static final int ROWS = 50;
  private static final int CHARS = 600;

  private final List<Row> rows = new ArrayList<>();
  private long count;

  /** What went wrong, and with what. */
  public record Row(String subject, String fault) {}

  void add(CharSequence subject, CharSequence fault) {
    if (++count <= ROWS) {
      rows.add(new Row(Html.clip(subject, CHARS), Html.clip(fault, CHARS)));
    }
  }

  public List<Row> rows() {
    return rows;
  }

  /** How many faults there are, shown or not. */
  public long count() {
    return count;
  }
}
