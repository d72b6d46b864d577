package casestream.spec.syntax;

import casestream.spec.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word or a sign of a spec.
 *
 * @param text for a quoted token, what is between the quotes
 * @param spaced whether white space stands before it
 */
record Token(Kind kind, String text, boolean spaced) {
  private static final int MOST_IN_A_LINE = 400;
  private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "=", "!=");
  private static final Pattern NEXT =
      Pattern.compile(
          " *+(?:(?<NUMBER>\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?)"
              + "|(?<NAME>\\p{L}[\\p{L}\\d']*+(?:_(?:\\{[^{}]*}|[\\p{L}\\d_]+))?)"
              + "|\"(?<QUOTED>[^\"]*)\""
              + "|(?<SIGN>\\.\\.\\.?|[<>=!]=|&&|.))");

  enum Kind {
    NUMBER,
    /** With its subscript, as in {@code A_i} or {@code A_{N-1}}. */
    NAME,
    QUOTED,
    SIGN,
    END
  }

  static List<Token> allOf(String text, Source source) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = NEXT.matcher(text.strip());
    while (next.find()) {
      for (Kind kind : List.of(Kind.NUMBER, Kind.NAME, Kind.QUOTED, Kind.SIGN)) {
        if (next.group(kind.name()) != null) {
          tokens.add(new Token(kind, next.group(kind.name()), next.group().startsWith(" ")));
        }
      }
    }
    if (tokens.size() > MOST_IN_A_LINE) {
      throw source.error("a line may have at most " + MOST_IN_A_LINE + " words and signs");
    }
    Ambiguities.checkTokens(tokens, source);
    return tokens;
  }

  /** Whether it is this sign or this word, and not in quotes. */
  boolean is(String wanted) {
    return kind != Kind.QUOTED && text.equals(wanted);
  }

  boolean isComparison() {
    return kind == Kind.SIGN && COMPARISONS.contains(text);
  }

  /** Of a name, the part before its subscript. */
  String base() {
    return text.contains("_") ? text.substring(0, text.indexOf('_')) : text;
  }

  /** Of a name, its subscript without braces; empty if it has none. */
  String subscript() {
    return text.substring(base().length()).replaceAll("^_|[{} ]", "");
  }

  /**
   * What a name is called where it is laid out. {@code U_i} and {@code A_{i,j}} are {@code U} and
   * {@code A}, but {@code X_1} is a name of its own.
   */
  String name() {
    return subscript().matches("[ijk,]*") ? base() : base() + "_" + subscript();
  }

  String describe() {
    if (kind == Kind.END) {
      return "the end of the line";
    }
    if (kind == Kind.SIGN && (text.charAt(0) < ' ' || text.charAt(0) > '~')) {
      return "the character U+%04X".formatted(text.codePointAt(0));
    }
    return kind == Kind.QUOTED ? "\"" + text + "\"" : "'" + text + "'";
  }
}
