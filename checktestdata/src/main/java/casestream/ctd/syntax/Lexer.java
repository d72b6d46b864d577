package casestream.ctd.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.ctd.value.Digits;
import casestream.ctd.value.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Cuts a script into tokens. Each character of its text stands for one byte. */
final class Lexer {
  private static final String UTF8_BOM = "\357\273\277";
  private static final String DIGITS = "0123456789";
  private static final String SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String WORD_CHARACTERS = CAPITALS + SMALL_LETTERS + DIGITS + "_";
  private static final int MOST_EXPONENT_DIGITS = 8;
  private static final int MOST_OCTAL_DIGITS = 100;

  // Keywords need no space between them. Each word here comes before those that it starts with.
  private static final String[] KEYWORDS =
      ("ASSERT ELSE END EOF FIXED FLOATP FLOAT IF INARRAY INT ISEOF MATCH NEWLINE REGEX REPI REP"
              + " SCIENTIFIC SET SPACE STRING STRLEN UNIQUE UNSET WHILEI WHILE")
          .split(" ", -1);
  private static final String[] SYMBOLS =
      "&& || <= >= == != < > = ! + - * / % ^ ( ) [ ] ,".split(" ", -1);

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int position;
  private int line = 1;

  private Lexer(String text) {
    this.text = text;
  }

  /** The last token is the end of the script, on the line of the token before it. */
  static List<Token> tokens(byte[] script) throws ScriptSyntaxException {
    Lexer lexer = new Lexer(new String(script, ISO_8859_1).replace("\r\n", "\n"));
    lexer.position = lexer.text.startsWith(UTF8_BOM) ? UTF8_BOM.length() : 0;
    int lastLine = 1;
    for (boolean spaced = lexer.skipSpace(); !lexer.isAtEnd(); spaced = lexer.skipSpace()) {
      lexer.readToken(spaced);
      lastLine = lexer.line;
    }
    lexer.tokens.add(new Token(Token.Kind.END_OF_SCRIPT, "", "", lastLine, true));
    return lexer.tokens;
  }

  private boolean skipSpace() {
    int start = position;
    while (isAtAnyOf(" \t\r\n#")) {
      if (isAtAnyOf("#")) {
        while (!isAtEnd() && !isAtAnyOf("\r\n")) {
          position++;
        }
      } else if (take() == '\r') {
        line++;
      }
    }
    return position > start;
  }

  private void readToken(boolean followsSpace) throws ScriptSyntaxException {
    int start = position;
    int firstLine = line;
    Object value = null;
    Token.Kind kind = Token.Kind.LITERAL;
    if (isAtAnyOf("\"")) {
      value = string();
    } else if (isAtAnyOf(DIGITS)) {
      value = number();
    } else if (isAtAnyOf(SMALL_LETTERS)) {
      kind = Token.Kind.NAME;
      skipAll(SMALL_LETTERS + DIGITS);
    } else {
      kind = isAtAnyOf(CAPITALS) ? Token.Kind.KEYWORD : Token.Kind.SYMBOL;
      skipOneOf(kind == Token.Kind.KEYWORD ? KEYWORDS : SYMBOLS);
    }
    String written = text.substring(start, position);
    tokens.add(new Token(kind, written, value == null ? written : value, firstLine, followsSpace));
  }

  private void skipOneOf(String[] words) throws ScriptSyntaxException {
    for (String word : words) {
      if (text.startsWith(word, position)) {
        position += word.length();
        return;
      }
    }
    int start = position;
    if (!isAtAnyOf(WORD_CHARACTERS)) {
      throw error("unexpected character " + Values.describe(text.substring(start, start + 1)));
    }
    while (start > 0 && WORD_CHARACTERS.indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    skipAll(WORD_CHARACTERS);
    throw error(
        Values.describe(text.substring(start, position))
            + " is neither a command nor a variable, which has only small letters and digits");
  }

  private Object number() throws ScriptSyntaxException {
    int start = position;
    skipAll(DIGITS);
    int point = position - start;
    if (isAtAnyOf(".")) {
      position++;
      skipAll(DIGITS);
    }
    byte[] digits = text.substring(start, position).getBytes(ISO_8859_1);
    long exponent = exponent();
    if (position - start > point) {
      return Digits.decimal(digits, 0, point, digits.length, exponent, false);
    }
    return digits[0] == '0'
        ? octal(text.substring(start, position))
        : Digits.integer(digits, 0, point, false);
  }

  /** The specification has no leading zeros. Its reference program reads them as C does. */
  private Object octal(String digits) throws ScriptSyntaxException {
    if (digits.contains("8") || digits.contains("9") || digits.length() > MOST_OCTAL_DIGITS) {
      throw error("the integer " + Values.describe(digits) + " has a leading zero");
    }
    return Values.of(new BigInteger(digits, 8));
  }

  /** Reads an exponent, if one comes next. */
  private long exponent() throws ScriptSyntaxException {
    int start = position;
    if (!isAtAnyOf("eE")) {
      return 0;
    }
    position++;
    position += isAtAnyOf("+-") ? 1 : 0;
    int digits = skipAll(DIGITS);
    if (digits > MOST_EXPONENT_DIGITS) {
      throw error("an exponent may have at most " + MOST_EXPONENT_DIGITS + " digits");
    }
    if (digits == 0) {
      position = start;
      return 0;
    }
    return Long.parseLong(text.substring(start + 1, position));
  }

  private String string() throws ScriptSyntaxException {
    int firstLine = line;
    StringBuilder value = new StringBuilder();
    position++;
    while (!isAtEnd()) {
      char next = take();
      if (next == '"') {
        return value.toString();
      }
      if (next == '\\') {
        appendEscape(value);
      } else {
        value.append(next);
      }
    }
    throw new ScriptSyntaxException(firstLine, "a string has no closing quote");
  }

  private void appendEscape(StringBuilder value) throws ScriptSyntaxException {
    String letters = "ntrbf\"\\";
    if (isAtAnyOf("01234567")) {
      int code = 0;
      for (int i = 0; i < 3 && isAtAnyOf("01234567"); i++) {
        code = code * 8 + (take() - '0');
      }
      if (code > 0xff) {
        throw error("the escape \\" + Integer.toOctalString(code) + " is over \\377");
      }
      value.append((char) code);
    } else if (isAtAnyOf(letters)) {
      value.append("\n\t\r\b\f\"\\".charAt(letters.indexOf(take())));
    } else if (isAtAnyOf("\n")) {
      take();
    } else {
      value.append('\\');
    }
  }

  private boolean isAtEnd() {
    return position == text.length();
  }

  private boolean isAtAnyOf(String characters) {
    return !isAtEnd() && characters.indexOf(text.charAt(position)) >= 0;
  }

  /** Returns how many it skipped. */
  private int skipAll(String characters) {
    int start = position;
    while (isAtAnyOf(characters)) {
      position++;
    }
    return position - start;
  }

  private char take() {
    char next = text.charAt(position++);
    line += next == '\n' ? 1 : 0;
    return next;
  }

  private ScriptSyntaxException error(String reason) {
    return new ScriptSyntaxException(line, reason);
  }
}
