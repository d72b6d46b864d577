package casestream.spec.syntax;

import casestream.spec.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a spec that is not blank.
 *
 * @param indent the column of its first character, with a tab every eight
 * @param text in plain notation, without its comment or a leading bullet
 */
record Line(Source source, int indent, String text, Kind kind) {
  private static final int LONGEST = 2_000;
  private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|[\"#]|[^\"#]+");
  private static final Pattern BULLET = Pattern.compile("^(?:[•·◦▪‣]|[-*–](?=\\s)|\\\\item\\b)");

  /** In {@code - 9 <= A <= 9}, the dash is no bullet. */
  private static final Pattern MIRRORED = Pattern.compile("(\\d[^<]*)<.*<=?\\1");

  enum Kind {
    LAYOUT,
    CONSTRAINT,
    PROPERTY
  }

  /** The lines of a text that say something. */
  static List<Line> allOf(String file, String text) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String raw : text.lines().toList()) {
      number++;
      Line line = of(new Source(file, number, ""), raw.replace('“', '"').replace('”', '"'));
      if (!line.text.isEmpty()) {
        lines.add(line);
      }
    }
    return lines;
  }

  private static Line of(Source place, String raw) {
    int indent = 0;
    int start = 0;
    for (; start < raw.length() && isBlank(raw.charAt(start)); start++) {
      indent = raw.charAt(start) == '\t' ? indent / 8 * 8 + 8 : indent + 1;
    }
    StringBuilder written = new StringBuilder();
    StringBuilder plain = new StringBuilder();
    Matcher pieces = PIECE.matcher(BULLET.matcher(raw.substring(start)).replaceFirst(""));
    while (pieces.find() && !pieces.group().equals("#")) {
      String piece = pieces.group();
      if (piece.equals("\"")) {
        throw place.error("a quote is not closed");
      }
      if (written.append(piece).length() > LONGEST) {
        throw place.error("a line may have at most " + LONGEST + " characters");
      }
      plain.append(piece.startsWith("\"") ? piece : Notation.plain(piece));
    }
    String text = plain.toString().strip();
    Source source = new Source(place.file(), place.line(), written.toString().strip());
    Ambiguities.checkWritten(source);
    if (raw.startsWith("-", start) && MIRRORED.matcher(text.replace(" ", "")).matches()) {
      text = "-" + text;
    }
    return new Line(source, indent, text, kindOf(text.replaceAll("\"[^\"]*\"", "\"\"")));
  }

  private static boolean isBlank(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }

  private static Kind kindOf(String unquoted) {
    if (unquoted.matches("(repeat|one +of)\\b.*")) {
      return Kind.LAYOUT;
    }
    if (unquoted.contains(":")) {
      return Kind.PROPERTY;
    }
    return unquoted.matches(".*[<>=].*") ? Kind.CONSTRAINT : Kind.LAYOUT;
  }
}
