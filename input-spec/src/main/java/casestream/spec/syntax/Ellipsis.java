package casestream.spec.syntax;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Elements of one array around three dots, as in {@code A_1 A_2 ... A_N}.
 *
 * @param separator the sign between them; empty for spaces alone
 */
record Ellipsis(Token first, Token last, String separator) {
  /** Reads one if it starts at the cursor. */
  static Optional<Ellipsis> at(Cursor cursor, Set<String> separators) {
    Token first = cursor.peek();
    if (first.kind() != Token.Kind.NAME || first.subscript().isEmpty()) {
      return Optional.empty();
    }
    String separator = separators.contains(cursor.peek(1).text()) ? cursor.peek(1).text() : "";
    int step = separator.isEmpty() ? 1 : 2;
    int last = 0;
    boolean dotted = false;
    for (int at = step; step == 1 || cursor.peek(at - 1).is(separator); at += step) {
      Token token = cursor.peek(at);
      if (token.is("...") || token.is("..")) {
        dotted = true;
      } else if (token.kind() == Token.Kind.NAME && token.base().equals(first.base())) {
        last = dotted ? at : 0;
      } else {
        break;
      }
    }
    if (last == 0) {
      return Optional.empty();
    }
    Ellipsis ellipsis = new Ellipsis(first, cursor.peek(last), separator);
    IntStream.rangeClosed(0, last).forEach(skipped -> cursor.next());
    return Optional.of(ellipsis);
  }
}
