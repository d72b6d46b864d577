package casestream.spec.syntax;

import casestream.spec.model.Expr;
import casestream.spec.model.Operator;
import casestream.spec.model.Source;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads expressions, with their names not yet bound. One parser serves a whole spec. */
final class ExpressionParser {
  /** How deep brackets may nest, and so may the blocks of the layout. */
  static final int DEEPEST = 16;

  /** The position in an array or a repeat, unless the layout has a name like it. */
  static final Expr.Name POSITION = new Expr.Name("i", null, Expr.Name.Use.VALUE);

  private static final long MOST_BITS_IN_ALL = 4_000_000;
  private static final Set<String> KEYWORDS = Set.of("and", "or", "per", "sum");

  private final Predicate<String> isLaidOut;
  private final Predicate<String> isReal;
  private long bits;

  /** The tests are asked about names such as {@code N} and {@code X_1}. */
  ExpressionParser(Predicate<String> isLaidOut, Predicate<String> isReal) {
    this.isLaidOut = isLaidOut;
    this.isReal = isReal;
  }

  /** Whether a line holds a real name or a number with decimals, so that its / does not round. */
  boolean hasReals(List<Token> tokens) {
    return tokens.stream()
        .anyMatch(
            token ->
                token.kind() == Token.Kind.NAME
                    ? isReal.test(token.name()) || isReal.test(token.base())
                    : token.kind() == Token.Kind.NUMBER && token.text().matches("\\d+\\.\\d+"));
  }

  /** Reads as much as is one expression, whose divisions round down. */
  Expr read(Cursor cursor) {
    return read(cursor, false);
  }

  Expr read(Cursor cursor, boolean onReals) {
    try {
      return new Reading(cursor, onReals ? Operator.DIVIDE : Operator.QUOTIENT, 0).sum();
    } catch (ArithmeticException e) {
      throw cursor.source().error(String.valueOf(e.getMessage()));
    }
  }

  /** The subscript of a name, as an expression. */
  Expr subscriptOf(Token name, Source source) {
    if (name.subscript().contains("_")) {
      throw source.error(
          "a subscript cannot have a subscript; write it in brackets, as in A[P[i]]");
    }
    Cursor cursor = new Cursor(name.subscript(), source);
    Expr subscript = read(cursor);
    cursor.expectEnd();
    return subscript;
  }

  /** One level of brackets. */
  private final class Reading {
    private final Cursor cursor;
    private final Operator division;
    private final int depth;

    Reading(Cursor cursor, Operator division, int depth) {
      if (depth > DEEPEST) {
        throw cursor.source().error("an expression may be nested at most " + DEEPEST + " deep");
      }
      this.cursor = cursor;
      this.division = division;
      this.depth = depth;
    }

    private Reading inner() {
      return new Reading(cursor, division, depth + 1);
    }

    Expr sum() {
      Expr sum = product();
      while (cursor.peek().is("+") || cursor.peek().is("-")) {
        sum = apply(sum, cursor.next().is("+") ? Operator.ADD : Operator.SUBTRACT, product());
      }
      return sum;
    }

    private Expr product() {
      Expr product = signed();
      while (true) {
        if (cursor.accept("*") || isImpliedProduct()) {
          product = apply(product, Operator.MULTIPLY, signed());
        } else if (cursor.accept("/")) {
          product = apply(product, division, signed());
        } else if (cursor.accept("%")) {
          product = apply(product, Operator.REMAINDER, signed());
        } else {
          return product;
        }
      }
    }

    /** As in {@code 2N} and {@code N(N-1)}. */
    private boolean isImpliedProduct() {
      Token next = cursor.peek();
      return !next.spaced()
          && (next.is("(") || (next.kind() == Token.Kind.NAME && !KEYWORDS.contains(next.text())));
    }

    private Expr signed() {
      if (cursor.accept("-")) {
        return apply(Expr.ZERO, Operator.SUBTRACT, inner().signed());
      }
      cursor.accept("+");
      Expr base = operand();
      return cursor.accept("^") ? apply(base, Operator.POWER, inner().signed()) : base;
    }

    private Expr operand() {
      if (cursor.peek().kind() == Token.Kind.NUMBER) {
        return number();
      }
      if (cursor.accept("(")) {
        return upTo(")");
      }
      if (cursor.accept("{")) {
        return upTo("}");
      }
      if (cursor.accept("|")) {
        Expr inside = upTo("|");
        return inside instanceof Expr.Name name && name.use() == Expr.Name.Use.VALUE
            ? new Expr.Name(name.text(), name.subscript(), Expr.Name.Use.MAGNITUDE)
            : apply(inside, Operator.DISTANCE, Expr.ZERO);
      }
      if (KEYWORDS.contains(cursor.peek().text())) {
        throw cursor.expected("a number or a name");
      }
      Token name = cursor.expect(Token.Kind.NAME, "a number or a name");
      if ((name.is("min") || name.is("max")) && cursor.accept("(")) {
        return extreme(name.is("max"));
      }
      return name(name);
    }

    private Expr upTo(String closing) {
      Expr inside = inner().sum();
      cursor.expect(closing);
      return inside;
    }

    private Expr number() {
      boolean endsBound = cursor.peek(-1).isComparison();
      StringBuilder digits = new StringBuilder(cursor.next().text());
      boolean grouped = digits.toString().matches("\\d{1,3}");
      // 200 000, and 200,000 where the comma cannot part two arguments or two constraints.
      while (grouped) {
        int at = depth == 0 && cursor.peek().is(",") && !cursor.peek(1).spaced() ? 1 : 0;
        Token group = cursor.peek(at);
        boolean startsBound = at == 1 && cursor.peek(2).isComparison();
        grouped =
            group.kind() == Token.Kind.NUMBER
                && group.text().matches("\\d{3}")
                && !(endsBound && startsBound);
        if (grouped) {
          cursor.accept(",");
          digits.append(cursor.next().text());
        }
      }
      List<String> parts = List.of(digits.toString().split("[eE]", -1));
      Expr number = new Expr.Constant(new BigDecimal(parts.get(0)));
      if (parts.size() > 1) {
        Expr exponent = new Expr.Constant(new BigDecimal(parts.get(1)));
        number = apply(number, Operator.MULTIPLY, apply(Expr.of(10), Operator.POWER, exponent));
      }
      return counted(number);
    }

    private Expr extreme(boolean greatest) {
      Expr result = inner().sum();
      if (result instanceof Expr.Name array && cursor.accept(")")) {
        return new Expr.Name(
            array.text(), null, greatest ? Expr.Name.Use.GREATEST : Expr.Name.Use.LEAST);
      }
      do {
        cursor.expect(",");
        result = apply(result, greatest ? Operator.MAX : Operator.MIN, inner().sum());
      } while (!cursor.accept(")"));
      return result;
    }

    private Expr name(Token token) {
      Expr subscript = null;
      String name = token.name();
      if (cursor.accept("[")) {
        subscript = upTo("]");
      } else if (!isLaidOut.test(name) && isLaidOut.test(token.base())) {
        name = token.base();
        subscript = subscriptOf(token, cursor.source());
      }
      return new Expr.Name(
          name, POSITION.equals(subscript) ? null : subscript, Expr.Name.Use.VALUE);
    }

    private Expr apply(Expr left, Operator operator, Expr right) {
      return counted(Expr.of(left, operator, right));
    }

    /** Counts the work on constants, and makes 2.5*10^5 an integer. */
    private Expr counted(Expr expression) {
      if (!(expression instanceof Expr.Constant constant)) {
        return expression;
      }
      BigDecimal value = constant.value();
      bits += Operator.bits(value);
      if (bits > MOST_BITS_IN_ALL) {
        throw new ArithmeticException("the spec has too many very large numbers");
      }
      BigDecimal whole = value.setScale(0, RoundingMode.DOWN);
      return whole.compareTo(value) == 0 ? new Expr.Constant(whole) : expression;
    }
  }
}
