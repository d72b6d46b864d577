package casestream.cli.pages;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.problems.text.InputSource;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A few numbered lines of a text of any size: its first, or those around a fault. */
final class Listing {
  private static final int LINES = 24;
  private static final int LINE_CHARS = 240;
  private static final Pattern LINE_NUMBER = Pattern.compile("\\bline ([0-9]{1,15})\\b");

  /** So many words of a text, after so many others. */
  record Span(long skipped, long words) {
    static final Span ALL = new Span(0, Long.MAX_VALUE);
  }

  private record Line(long number, String text) {}

  private final Deque<Line> lines = new ArrayDeque<>();
  private final long marked;
  private boolean cutBefore;
  private boolean cutAfter;

  private Listing(long marked) {
    this.marked = marked;
  }

  static Html of(String heading, InputSource text) throws IOException {
    return of(heading, text, Span.ALL, "");
  }

  /** If {@code fault} names a line, that line is shown and marked. */
  static Html of(String heading, InputSource text, Span span, String fault) throws IOException {
    Matcher named = LINE_NUMBER.matcher(fault);
    Listing listing = new Listing(named.find() ? Long.parseLong(named.group(1)) : 0);
    try (InputStream in = text.open()) {
      listing.read(decode(in), span);
    }
    return Html.of("<section class=listing><h3>{}</h3>{}</section>", heading, listing.draw());
  }

  private static Reader decode(InputStream raw) throws IOException {
    InputStream in = new BufferedInputStream(raw);
    in.mark(2);
    int mark = (in.read() << 8) | in.read();
    in.reset();
    return new BufferedReader(
        new InputStreamReader(in, mark == 0xFFFE || mark == 0xFEFF ? UTF_16 : UTF_8));
  }

  private void read(Reader text, Span span) throws IOException {
    StringBuilder line = new StringBuilder();
    long number = 1;
    long word = -span.skipped;
    int before = ' ';
    for (int next = text.read(); next >= 0 && !cutAfter; before = next, next = text.read()) {
      if (isBlank(before) && !isBlank(next) && ++word > span.words) {
        break;
      }
      if (next == '\r' || (next == '\n' && before != '\r')) {
        if (word > 0) {
          add(number, line);
        }
        number++;
      } else if (word > 0 && next != '\n' && next != 0xFEFF && line.length() <= LINE_CHARS) {
        line.append((char) next);
      }
    }
    if (!line.isEmpty()) {
      add(number, line);
    }
  }

  private static boolean isBlank(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xFEFF;
  }

  private void add(long number, StringBuilder line) {
    if (lines.size() == LINES) {
      if (number > marked + LINES / 2) {
        cutAfter = true;
        return;
      }
      lines.removeFirst();
      cutBefore = true;
    }
    lines.add(new Line(number, Html.clip(line, LINE_CHARS)));
    line.setLength(0);
  }

  private Html draw() {
    if (lines.isEmpty()) {
      return Html.of("<p class=cut>nothing</p>");
    }
    Html html = Html.of(cutBefore ? "<p class=cut>earlier lines left out</p>" : "");
    html.add("<pre tabindex=0>");
    for (Line line : lines) {
      html.add(
          line.number == marked
              ? "<mark data-line={}>{}\n</mark>"
              : "<span data-line={}>{}\n</span>",
          line.number,
          line.text);
    }
    return html.add(cutAfter ? "</pre><p class=cut>later lines left out</p>" : "</pre>");
  }
}
