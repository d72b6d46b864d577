package casestream.spec.input;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Moves through the words and lines of an input. It passes over white space that an editor or a
 * typist may have added, and remembers the first place where it did.
 */
final class TextCursor {
  private final ByteBuffer text;
  private int at;
  private long line = 1;
  private boolean lineIsNew = true;
  private Reading.@Nullable Untidiness untidiness;

  TextCursor(ByteBuffer text) {
    this.text = text;
  }

  long line() {
    return line;
  }

  Optional<Reading.Untidiness> untidiness() {
    return Optional.ofNullable(untidiness);
  }

  /** The next word of the line; empty at its end. With {@code needed}, blank lines are passed. */
  String word(boolean needed) {
    if (needed) {
      passBlankLines();
    }
    int start = afterBlanks(at);
    int end = start;
    while (!endsLine(end) && !isBlank(end)) {
      end++;
    }
    boolean isTidy = start - at == (lineIsNew ? 0 : 1) && (lineIsNew || text.get(at) == ' ');
    if (!isTidy && end > start) {
      note("values are not parted by single spaces");
    }
    return take(start, end);
  }

  /** The rest of the line, for a string that may hold spaces. */
  String restOfLine() {
    int start = !lineIsNew && !endsLine(at) && isBlank(at) ? at + 1 : at;
    int end = start;
    while (!endsLine(end)) {
      end++;
    }
    return take(start, end);
  }

  private String take(int start, int end) {
    at = end;
    lineIsNew = false;
    return between(start, end);
  }

  private String between(int start, int end) {
    return new String(
        text.array(), text.arrayOffset() + start, end - start, StandardCharsets.UTF_8);
  }

  /** The first words of the next line that is not blank, which stays unread. */
  List<String> peek(int words) {
    List<String> found = new ArrayList<>();
    int start = at;
    while (start < text.limit() && (isBlank(start) || endsLine(start))) {
      start++;
    }
    while (found.size() < words && !endsLine(start)) {
      int end = start;
      while (!endsLine(end) && !isBlank(end)) {
        end++;
      }
      found.add(between(start, end));
      start = afterBlanks(end);
    }
    return found;
  }

  /** Whether the line has no more words. A line that should be empty may also be left out. */
  boolean endLine() {
    int end = afterBlanks(at);
    if (!endsLine(end)) {
      note("an empty line is missing");
      return lineIsNew;
    }
    if (end > at) {
      note("the line ends in white space");
    }
    passLineEnd(end);
    return true;
  }

  private void passLineEnd(int end) {
    at = end;
    if (at == text.limit()) {
      note("the last line has no line end");
    } else if (text.get(at++) == '\r') {
      note("lines end in CR LF or CR, not in LF");
      at += at < text.limit() && text.get(at) == '\n' ? 1 : 0;
    }
    line++;
    lineIsNew = true;
  }

  void passBlankLines() {
    while (lineIsNew && at < text.limit() && endsLine(afterBlanks(at))) {
      note("there is a blank line");
      passLineEnd(afterBlanks(at));
    }
  }

  /** Whether nothing at all is left. */
  boolean atEnd() {
    return at == text.limit();
  }

  private int afterBlanks(int from) {
    int end = from;
    while (end < text.limit() && isBlank(end)) {
      end++;
    }
    return end;
  }

  /** Ctrl-Z is what some Windows programs end a file with. */
  private boolean isBlank(int index) {
    byte character = text.get(index);
    return character == ' '
        || character == '\t'
        || (character == 0x1A && index == text.limit() - 1);
  }

  private boolean endsLine(int index) {
    return index == text.limit() || text.get(index) == '\n' || text.get(index) == '\r';
  }

  private void note(String cause) {
    if (untidiness == null) {
      untidiness = new Reading.Untidiness(line, cause);
    }
  }
}
