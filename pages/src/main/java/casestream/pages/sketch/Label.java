package casestream.pages.sketch;

import casestream.pages.html.Html;
import casestream.pipeline.messages.Printable;
import java.util.ArrayList;
import java.util.List;

/** The values of a vertex or an edge, broken into short lines. An empty label has no lines. */
public record Label(List<String> lines) {
  /** The most that a character of the 13 px monospace font in sketch.css takes. */
  static final int CHAR_WIDTH = 8;

  static final int LINE_HEIGHT = 16;

  /** Holds any 64-bit number with its sign. */
  private static final int LINE_CHARS = 20;

  private static final int MOST_LINES = 8;

  static Label of(String values) {
    List<String> lines = new ArrayList<>();
    for (String value : values.strip().split(" +", -1)) {
      // Control characters are spelled out first, so that their spelling is measured.
      String word = Html.clip(Printable.text(value), LINE_CHARS);
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + 1 + word.length() <= LINE_CHARS) {
        lines.set(last, lines.get(last) + " " + word);
      } else if (lines.size() == MOST_LINES) {
        lines.set(last, "…");
        break;
      } else if (!word.isEmpty()) {
        lines.add(word);
      }
    }
    return new Label(List.copyOf(lines));
  }

  public boolean isEmpty() {
    return lines.isEmpty();
  }

  /** How far below the label's centre the middle of a line is. */
  public int offsetOf(int line) {
    return (2 * line + 1 - lines.size()) * LINE_HEIGHT / 2;
  }

  /** The room that the label takes, around the origin. */
  public Box box() {
    int chars = lines.stream().mapToInt(String::length).max().orElse(0);
    return new Box(
        Point.ORIGIN, isEmpty() ? 0 : chars * CHAR_WIDTH + 6, lines.size() * LINE_HEIGHT);
  }
}
