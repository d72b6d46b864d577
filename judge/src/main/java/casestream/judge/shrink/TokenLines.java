package casestream.judge.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Judge text as lines of tokens, with one character for each byte. It never changes. */
record TokenLines(List<List<String>> lines, String lineEnd) {
  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,18}");

  /** Splits at single spaces, so that a grid drawn with spaces keeps its shape. */
  static TokenLines parse(String text) {
    return new TokenLines(
        text.lines()
            .map(line -> line.isEmpty() ? List.<String>of() : List.of(line.split(" ")))
            .toList(),
        text.contains("\r\n") ? "\r\n" : "\n");
  }

  /** The value of a plainly written integer. */
  static OptionalLong integer(String token) {
    try {
      return INTEGER.matcher(token).matches()
          ? OptionalLong.of(Long.parseLong(token))
          : OptionalLong.empty();
    } catch (NumberFormatException tooLarge) {
      return OptionalLong.empty();
    }
  }

  int size() {
    return lines.size();
  }

  List<String> line(int index) {
    return lines.get(index);
  }

  /** The token as a count, or -1 if it is absent or cannot be one. */
  int count(int line, int place) {
    long value = place < line(line).size() ? integer(line(line).get(place)).orElse(-1) : -1;
    return value < 0 || value > Integer.MAX_VALUE / 4 ? -1 : (int) value;
  }

  TokenLines withLine(int index, List<String> tokens) {
    List<List<String>> changed = new ArrayList<>(lines);
    changed.set(index, tokens);
    return new TokenLines(changed, lineEnd);
  }

  TokenLines withToken(int line, int place, String token) {
    List<String> tokens = new ArrayList<>(line(line));
    tokens.set(place, token);
    return withLine(line, tokens);
  }

  TokenLines withoutLines(int from, int to) {
    List<List<String>> changed = new ArrayList<>(lines);
    changed.subList(from, to).clear();
    return new TokenLines(changed, lineEnd);
  }

  /** Replaces a token wherever it stands from this line on. */
  TokenLines withAll(int fromLine, String token, String replacement) {
    List<List<String>> changed = new ArrayList<>(lines);
    changed
        .subList(fromLine, size())
        .replaceAll(
            line -> line.stream().map(old -> old.equals(token) ? replacement : old).toList());
    return new TokenLines(changed, lineEnd);
  }

  String render() {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(String.join(" ", line)).append(lineEnd));
    return text.toString();
  }
}
