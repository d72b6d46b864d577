package casestream.spec.syntax;

import casestream.spec.model.Source;
import casestream.spec.model.SpecException;
import java.util.List;
import java.util.stream.Stream;

/** The tokens of one line, and how far they have been read. */
final class Cursor {
  private static final Token END = new Token(Token.Kind.END, "", true);

  private final List<Token> tokens;
  private final Source source;
  private int index;

  Cursor(List<Token> tokens, Source source) {
    this.tokens = tokens;
    this.source = source;
  }

  Cursor(String text, Source source) {
    this(Token.allOf(text, source), source);
  }

  Source source() {
    return source;
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return index + ahead >= 0 && index + ahead < tokens.size() ? tokens.get(index + ahead) : END;
  }

  Token next() {
    Token token = peek();
    index++;
    return token;
  }

  /** How many tokens have been read. */
  int position() {
    return index;
  }

  /** The tokens that were read from an earlier position on. */
  List<Token> since(int position) {
    return tokens.subList(position, index);
  }

  boolean atEnd() {
    return index >= tokens.size();
  }

  /** Passes over the next token if it is one of these. */
  boolean accept(String... texts) {
    boolean found = Stream.of(texts).anyMatch(peek()::is);
    index += found ? 1 : 0;
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw expected("'" + text + "'");
    }
  }

  Token expect(Token.Kind kind, String what) {
    if (peek().kind() != kind) {
      throw expected(what);
    }
    return next();
  }

  void expectEnd() {
    if (!atEnd()) {
      throw expected("the end of the line");
    }
  }

  SpecException expected(String what) {
    return source.error("expected " + what + ", found " + peek().describe());
  }
}
