package casestream.ctd.regex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Parses a POSIX extended regular expression in which each character stands for a byte. */
final class PatternParser {
  private static final int MOST_DEPTH = 100;
  private static final int MOST_REPEATS_IN_A_ROW = 4;

  private final PatternCursor cursor;

  private PatternParser(String pattern) {
    cursor = new PatternCursor(pattern);
  }

  static Node parse(String pattern) throws RegexSyntaxException {
    PatternParser parser = new PatternParser(pattern);
    Node whole = parser.choice(0);
    if (!parser.cursor.isAtEnd()) {
      throw new RegexSyntaxException("has a ) without a (");
    }
    return whole;
  }

  private Node choice(int depth) throws RegexSyntaxException {
    if (depth > MOST_DEPTH) {
      throw new RegexSyntaxException("nests more than " + MOST_DEPTH + " groups");
    }
    List<Node> options = new ArrayList<>();
    do {
      List<Node> parts = new ArrayList<>();
      while (!cursor.isAtEnd() && !cursor.isAtAnyOf("|)")) {
        parts.add(repeated(atom(depth)));
      }
      options.add(parts.size() == 1 ? parts.get(0) : new Node.Sequence(parts));
    } while (cursor.skip("|"));
    return options.size() == 1 ? options.get(0) : new Node.Choice(options);
  }

  private Node atom(int depth) throws RegexSyntaxException {
    char next = cursor.take("ends too early");
    BitSet bytes = new BitSet();
    switch (next) {
      case '(' -> {
        Node group = choice(depth + 1);
        cursor.take("has a ( without a )");
        return group;
      }
      case '^', '$' -> {
        return new Node.Anchor(next == '^');
      }
      case '*', '+', '?', '{' ->
          throw new RegexSyntaxException("has nothing to repeat before " + next);
      case '[' -> bytes.or(BracketParser.parse(cursor));
      case '.' -> bytes.set(1, Regex.BYTE_VALUES);
      case '\\' -> bytes.set(escaped());
      default -> bytes.set(next);
    }
    return new Node.OneOf(bytes);
  }

  private char escaped() throws RegexSyntaxException {
    char next = cursor.take("ends in a backslash");
    if (next <= 'z' && Character.isLetterOrDigit(next)) {
      throw new RegexSyntaxException(
          "has \\" + next + ", which POSIX does not define; use brackets, such as [0-9]");
    }
    return next;
  }

  private Node repeated(Node atom) throws RegexSyntaxException {
    Node node = atom;
    for (int count = 0; cursor.isAtAnyOf("*+?{"); count++) {
      if (count == MOST_REPEATS_IN_A_ROW) {
        throw new RegexSyntaxException("has too many of *, +, ? and {} in a row");
      }
      node =
          switch (cursor.take("ends too early")) {
            case '*' -> new Node.Repeat(node, 0, Node.Repeat.UNBOUNDED);
            case '+' -> new Node.Repeat(node, 1, Node.Repeat.UNBOUNDED);
            case '?' -> new Node.Repeat(node, 0, 1);
            default -> counted(node);
          };
    }
    return node;
  }

  private Node counted(Node body) throws RegexSyntaxException {
    int least = count();
    int most = least;
    if (cursor.skip(",")) {
      most = cursor.isAtAnyOf("}") ? Node.Repeat.UNBOUNDED : count();
    }
    if (least < 0 || most < least || !cursor.skip("}")) {
      throw new RegexSyntaxException("has a count that is not {m}, {m,} or {m,n} with m <= n");
    }
    return new Node.Repeat(body, least, most);
  }

  /** -1 if there is no digit. */
  private int count() throws RegexSyntaxException {
    long count = -1;
    while (cursor.isAtAnyOf("0123456789")) {
      count = Math.max(count, 0) * 10 + (cursor.take("ends too early") - '0');
      count = Math.min(count, Node.Repeat.UNBOUNDED);
    }
    return (int) count;
  }
}
