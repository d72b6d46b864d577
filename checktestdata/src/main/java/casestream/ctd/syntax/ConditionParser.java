package casestream.ctd.syntax;

import casestream.ctd.run.Condition;
import casestream.ctd.run.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Parses conditions. The specification gives the logical operators no precedence, so they have that
 * of its reference program: "and" and "or" are equal and group from the left, and a "not" applies
 * to everything on its right.
 */
final class ConditionParser {
  private static final Set<String> COMPARISONS = Set.of("<", ">", "<=", ">=", "==", "!=");
  private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "^");

  private final TokenCursor cursor;
  private final ExpressionParser expressions;

  ConditionParser(TokenCursor cursor, ExpressionParser expressions) {
    this.cursor = cursor;
    this.expressions = expressions;
  }

  Condition condition() throws ScriptSyntaxException {
    cursor.descend();
    Condition first = operand();
    List<Condition.Step> steps = new ArrayList<>();
    while (cursor.peek().is("&&") || cursor.peek().is("||")) {
      steps.add(new Condition.Step(cursor.take().is("&&"), operand()));
    }
    cursor.ascend();
    return steps.isEmpty() ? first : new Condition.Chain(first, steps);
  }

  Condition conditionInParentheses() throws ScriptSyntaxException {
    cursor.expect("(");
    Condition condition = condition();
    cursor.expect(")");
    return condition;
  }

  private Condition operand() throws ScriptSyntaxException {
    if (cursor.skip("!")) {
      return new Condition.Not(condition());
    }
    if (cursor.skip("ISEOF")) {
      return new Condition.AtEnd();
    }
    if (cursor.skip("MATCH")) {
      return new Condition.NextIsOneOf(expressions.valueInParentheses());
    }
    if (cursor.skip("UNIQUE")) {
      return new Condition.Unique(expressions.slotsInParentheses());
    }
    if (cursor.skip("INARRAY")) {
      cursor.expect("(");
      Expression value = expressions.expression();
      cursor.expect(",");
      Condition inArray = new Condition.InArray(value, expressions.slot());
      cursor.expect(")");
      return inArray;
    }
    return isAtNestedCondition() ? conditionInParentheses() : comparison();
  }

  /** Parentheses hold an expression only if an operator on values follows them. */
  private boolean isAtNestedCondition() {
    if (!cursor.peek().is("(")) {
      return false;
    }
    String after = cursor.afterParentheses().text();
    return !COMPARISONS.contains(after) && !ARITHMETIC.contains(after);
  }

  private Condition comparison() throws ScriptSyntaxException {
    Expression left = expressions.expression();
    if (!COMPARISONS.contains(cursor.peek().text())) {
      throw cursor.expected("a comparison, such as == or <");
    }
    String symbol = cursor.take().text();
    boolean isUnequal = symbol.equals("!=");
    return new Condition.Comparison(
        left,
        expressions.expression(),
        isUnequal || symbol.startsWith("<"),
        !isUnequal && symbol.endsWith("="),
        isUnequal || symbol.startsWith(">"));
  }
}
