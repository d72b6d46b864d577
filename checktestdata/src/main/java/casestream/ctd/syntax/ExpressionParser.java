package casestream.ctd.syntax;

import casestream.ctd.run.Expression;
import casestream.ctd.run.Reference;
import casestream.ctd.value.Operator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses expressions, and gives each name of a variable a slot. */
final class ExpressionParser {
  /** From the loosest to the tightest. All group from the left, so {@code 2^3^2} is 64. */
  private static final List<List<Operator>> LEVELS =
      List.of(
          List.of(Operator.PLUS, Operator.MINUS),
          List.of(Operator.TIMES, Operator.DIVIDE, Operator.REMAINDER),
          List.of(Operator.POWER));

  private final TokenCursor cursor;
  private final Map<String, Integer> slots = new LinkedHashMap<>();
  private final List<Reference> references = new ArrayList<>();

  ExpressionParser(TokenCursor cursor) {
    this.cursor = cursor;
  }

  /** The names of the variables so far, by slot. */
  List<String> names() {
    return List.copyOf(slots.keySet());
  }

  int referenceCount() {
    return references.size();
  }

  /** The references that were parsed after there had been {@code count} of them. */
  List<Reference> referencesSince(int count) {
    return List.copyOf(references.subList(count, references.size()));
  }

  Expression expression() throws ScriptSyntaxException {
    return chain(0);
  }

  private Expression chain(int level) throws ScriptSyntaxException {
    if (level == LEVELS.size()) {
      return operand();
    }
    int earlierReferences = references.size();
    Expression first = chain(level + 1);
    List<Expression.Step> steps = new ArrayList<>();
    for (Operator next = takeOperator(level); next != null; next = takeOperator(level)) {
      steps.add(new Expression.Step(next, chain(level + 1)));
    }
    return steps.isEmpty() ? first : chainOf(first, steps, earlierReferences);
  }

  private @Nullable Operator takeOperator(int level) {
    for (Operator operator : LEVELS.get(level)) {
      if (cursor.skip(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  private Expression chainOf(Expression first, List<Expression.Step> steps, int earlierReferences) {
    Expression chain = new Expression.Chain(first, steps);
    return references.size() == earlierReferences ? new Expression.Constant(chain) : chain;
  }

  private Expression operand() throws ScriptSyntaxException {
    cursor.descend();
    Expression operand;
    if (cursor.skip("-")) {
      // A minus applies to a whole power, so -2^2 is -4.
      int earlierReferences = references.size();
      Expression.Step negation = new Expression.Step(Operator.MINUS, chain(LEVELS.size() - 1));
      operand = chainOf(new Expression.Literal(0L), List.of(negation), earlierReferences);
    } else if (cursor.skip("(")) {
      operand = expression();
      cursor.expect(")");
    } else {
      operand = value();
    }
    cursor.ascend();
    return operand;
  }

  /** A literal, a variable or a call of STRLEN. */
  Expression value() throws ScriptSyntaxException {
    if (cursor.peek().kind() == Token.Kind.LITERAL) {
      return new Expression.Literal(cursor.take().value());
    }
    if (cursor.peek().kind() == Token.Kind.NAME) {
      return reference();
    }
    if (!cursor.skip("STRLEN")) {
      throw cursor.expected("a value");
    }
    return new Expression.Length(valueInParentheses());
  }

  Expression valueInParentheses() throws ScriptSyntaxException {
    cursor.expect("(");
    cursor.descend();
    Expression value = value();
    cursor.ascend();
    cursor.expect(")");
    return value;
  }

  Reference reference() throws ScriptSyntaxException {
    int slot = slot();
    List<Expression> indices = new ArrayList<>();
    if (cursor.skip("[")) {
      do {
        indices.add(expression());
      } while (indices.size() < TokenCursor.MOST_DEPTH && cursor.skip(","));
      cursor.expect("]");
    }
    Reference reference = new Reference(slot, indices);
    references.add(reference);
    return reference;
  }

  /** The name of a variable, without indices. */
  int slot() throws ScriptSyntaxException {
    if (cursor.peek().kind() != Token.Kind.NAME) {
      throw cursor.expected("a variable");
    }
    Integer known = slots.putIfAbsent(cursor.take().text(), slots.size());
    return known == null ? slots.size() - 1 : known;
  }

  List<Integer> slotsInParentheses() throws ScriptSyntaxException {
    List<Integer> listed = new ArrayList<>();
    cursor.expect("(");
    do {
      listed.add(slot());
    } while (cursor.skip(","));
    cursor.expect(")");
    return listed;
  }
}
