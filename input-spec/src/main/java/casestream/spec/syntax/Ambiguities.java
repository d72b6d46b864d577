package casestream.spec.syntax;

import casestream.spec.model.Source;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses notation that is easily meant otherwise than it would be read. */
final class Ambiguities {
  /** A superscript that was copied from a web page becomes plain digits. */
  private static final Pattern LOST_EXPONENT =
      Pattern.compile("[≤⋅·×] *[-−]?10([4-9]|1[0-8])(?![\\d^,.])");

  private static final Set<String> PROSE = Set.of("is", "are", "the", "The", "of", "does");
  private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/", "%", "^");

  private Ambiguities() {}

  /** Checks a line as it was written. */
  static void checkWritten(Source line) {
    Matcher lost = LOST_EXPONENT.matcher(line.text());
    if (lost.find()) {
      throw line.error(
          "10%s looks like 10^%1$s without its exponent; write that, or use <= and * with the plain number"
              .formatted(lost.group(1)));
    }
    if (line.text().contains("\\vdots") || line.text().contains("⋮")) {
      throw line.error("write lines that repeat once, indented under 'repeat N:'");
    }
  }

  /** Checks the tokens of a line. */
  static void checkTokens(List<Token> tokens, Source source) {
    for (int at = 0; at + 2 < tokens.size(); at++) {
      Token name = tokens.get(at);
      Token sign = tokens.get(at + 1);
      if (name.kind() == Token.Kind.NAME
          && name.text().matches(".*_\\p{L}+")
          && (sign.is("+") || sign.is("-"))
          && !sign.spaced()
          && tokens.get(at + 2).kind() == Token.Kind.NUMBER) {
        throw source.error(
            "write %s_{%s%s%s} for a subscript, or put spaces around the sign"
                .formatted(name.base(), name.subscript(), sign.text(), tokens.get(at + 2).text()));
      }
    }
  }

  /** Checks a name of the layout. */
  static void checkName(String name, Source source) {
    if (PROSE.contains(name)) {
      throw source.error(
          "this reads like a sentence; write a comparison, such as N % 2 == 0 or sum N <= 100, or start it with #");
    }
  }

  /** Checks what follows {@code sum}, at the cursor. All of it would be added up. */
  static void checkSummed(Cursor cursor) {
    int depth = 0;
    int at = 0;
    do {
      depth += cursor.peek(at).is("(") ? 1 : cursor.peek(at).is(")") ? -1 : 0;
      at++;
    } while (depth > 0 && cursor.peek(at).kind() != Token.Kind.END);
    if (cursor.peek(at).is("%") || (at > 1 && OPERATORS.contains(cursor.peek(at).text()))) {
      throw cursor
          .source()
          .error("a sum can only be compared with a bound, as in: sum A <= 100 - K");
    }
  }

  /** Checks the names of one comparison. Their subscripts i, j and k all mean the same position. */
  static void checkPositions(List<Token> tokens, Source source) {
    List<String> letters =
        tokens.stream()
            .filter(
                token -> token.kind() == Token.Kind.NAME && token.subscript().matches("[ijk,]+"))
            .map(token -> token.subscript().replace(",", ""))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    for (String other : letters) {
      if (!letters.get(0).startsWith(other) || other.chars().distinct().count() < other.length()) {
        throw source.error(
            "a constraint cannot range over pairs of positions; 'A: distinct' says that no two are equal, and a --validator can say the rest");
      }
    }
  }
}
