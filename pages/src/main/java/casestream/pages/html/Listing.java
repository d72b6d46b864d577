package casestream.pages.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.SavedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Optional;

/** A few numbered lines of a text of any size: its first, or those around a fault. */
public final class Listing {
  private static final int LINES = 24;
  private static final int LINE_CHARS = 240;

  /** A part of a text: {@code words} words, after the first {@code skipped}. */
  public record Span(long skipped, long words) {
    public static final Span ALL = new Span(0, Long.MAX_VALUE);
  }

  /** One line, cut if it is long. {@code marked} says that the fault is on it. */
  public record Line(long number, String text, boolean marked) {}

  private final String heading;
  private final long marked;
  private final Optional<String> byteOrderMark;
  private final Deque<Line> lines = new ArrayDeque<>();
  private String style = "";
  private boolean cutBefore;
  private boolean cutAfter;

  private Listing(String heading, long marked, Optional<String> byteOrderMark) {
    this.byteOrderMark = byteOrderMark;
    this.heading = heading;
    this.marked = marked;
  }

  /** The first lines of a text. */
  public static Listing of(String heading, InputSource text) throws IOException {
    return of(heading, text, Span.ALL, OutputFault.NO_LINE);
  }

  /** The last lines of a text. */
  public static Listing ofEnd(String heading, InputSource text) throws IOException {
    return of(heading, text, Span.ALL, Integer.MAX_VALUE);
  }

  /** The lines of a span around line {@code marked}, or its first lines if none is marked. */
  public static Listing of(String heading, InputSource text, Span span, long marked)
      throws IOException {
    Listing listing = new Listing(heading, marked, ByteOrderMarks.of(text));
    try (InputStream in = text.open()) {
      listing.read(new BufferedReader(new InputStreamReader(SavedText.asUtf8(in), UTF_8)), span);
    }
    return listing;
  }

  /** Shows the marked line as the right one, and not as a fault. */
  public Listing asExpected() {
    style = "expected";
    return this;
  }

  /** Gives the text a row of its own, as the lines of messages are long. */
  public Listing asMessages() {
    style = "messages";
    return this;
  }

  /** Its CSS class, or empty. */
  public String style() {
    return style;
  }

  public String heading() {
    return heading;
  }

  /** The mark that the text starts with, which its lines do not show. */
  public Optional<String> byteOrderMark() {
    return byteOrderMark;
  }

  public Collection<Line> lines() {
    return lines;
  }

  public boolean isCutBefore() {
    return cutBefore;
  }

  public boolean isCutAfter() {
    return cutAfter;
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
    lines.add(new Line(number, Html.clip(line, LINE_CHARS), number == marked));
    line.setLength(0);
  }
}
