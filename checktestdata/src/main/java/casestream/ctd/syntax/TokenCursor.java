package casestream.ctd.syntax;

import casestream.ctd.value.Values;
import java.util.List;

/** A position among the tokens of a script, and how deeply nested it is. */
final class TokenCursor {
  /** Parsing and running both recurse this deep, which fits the smallest usual stack. */
  static final int MOST_DEPTH = 200;

  private static final int SHOWN_CHARACTERS = 120;

  private final List<Token> tokens;
  private int position;
  private int depth;

  TokenCursor(List<Token> tokens) {
    this.tokens = tokens;
  }

  Token peek() {
    return tokens.get(position);
  }

  /** Never moves past the end of the script. */
  Token take() {
    Token next = peek();
    position = Math.min(position + 1, tokens.size() - 1);
    return next;
  }

  /** Moves past this keyword or symbol, if it comes next. */
  boolean skip(String text) {
    boolean isThere = peek().is(text);
    position += isThere ? 1 : 0;
    return isThere;
  }

  void expect(String text) throws ScriptSyntaxException {
    if (!skip(text)) {
      throw expected('"' + text + '"');
    }
  }

  ScriptSyntaxException expected(String wanted) {
    return new ScriptSyntaxException(
        peek().line(), "expected " + wanted + ", but found " + peek().describe());
  }

  void descend() throws ScriptSyntaxException {
    if (++depth > MOST_DEPTH) {
      throw new ScriptSyntaxException(
          peek().line(), "the script is nested more than " + MOST_DEPTH + " deep");
    }
  }

  void ascend() {
    depth--;
  }

  /** The token after the parenthesis that closes the one that comes next. */
  Token afterParentheses() {
    int at = position;
    int open = 0;
    do {
      open += tokens.get(at).is("(") ? 1 : tokens.get(at).is(")") ? -1 : 0;
      at++;
    } while (open > 0 && at < tokens.size() - 1);
    return tokens.get(at);
  }

  int position() {
    return position;
  }

  /** The tokens from an earlier position to this one, as one short line for a message. */
  String textSince(int start) {
    StringBuilder text = new StringBuilder();
    for (Token token : tokens.subList(start, position)) {
      text.append(token.followsSpace() ? " " : "");
      text.append(token.text().startsWith("\"") ? Values.describe(token.value()) : token.text());
      if (text.length() > SHOWN_CHARACTERS) {
        return text.substring(0, SHOWN_CHARACTERS).strip() + "...";
      }
    }
    return text.toString().strip();
  }
}
