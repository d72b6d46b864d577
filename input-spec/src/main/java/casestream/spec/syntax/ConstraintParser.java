package casestream.spec.syntax;

import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one line of constraints, and hands its comparisons and its sums to the binder. */
final class ConstraintParser {
  private static final Set<String> ORDERS = Set.of("<", "<=", ">", ">=");

  /** A remark such as (1 <= i <= N). Constraints apply to every value without it. */
  private static final Pattern FOR_ALL =
      Pattern.compile(
          "(?:,? for(?: all| each)?| \\() *+(?<first>\\d) *<= *[ijk] *<(?<closed>=?)(?<last>[\\w -]+)\\)?$");

  /** A whole line in brackets, as constraints stand in the text of a statement. */
  private static final Pattern BRACKETED = Pattern.compile("^\\(([^()]*)\\)$");

  private final ExpressionParser expressions;
  private final ConstraintBinder binder;
  private final Consumer<Declaration> declarations;
  private final Source source;
  private final Cursor cursor;
  private final boolean onReals;
  private boolean hasOrder;

  /**
   * One operand of a chain.
   *
   * @param tokens what it was read from
   * @param order null unless it is one, such as {@code A_1 < ... < A_N}
   */
  private record Term(Expr expression, boolean isSum, List<Token> tokens, @Nullable Order order) {
    /** An equality beside an order is with the element at that end alone. */
    Expr beside(String sign, Function<Positions, Expr> end) {
      return order != null && !ORDERS.contains(sign) && expression instanceof Expr.Name name
          ? new Expr.Name(name.text(), end.apply(order.ends), name.use())
          : expression;
    }
  }

  /** The first and the last position of an order, and its sign as one that allows ties. */
  private record Order(Positions ends, String sign) {}

  /** Lists of terms, with a sign between each list and the next. */
  private record Chain(List<List<Term>> lists, List<String> signs) {}

  /** An order such as {@code A_1 < ... < A_N} is a property, and goes to {@code declarations}. */
  ConstraintParser(
      Line line,
      ExpressionParser expressions,
      ConstraintBinder binder,
      Consumer<Declaration> declarations) {
    this.expressions = expressions;
    this.binder = binder;
    this.declarations = declarations;
    source = line.source();
    String text = BRACKETED.matcher(line.text().replaceFirst("[ .,;]+$", "")).replaceFirst("$1");
    Matcher remark = FOR_ALL.matcher(text);
    boolean hasRemark = remark.find();
    List<Token> tokens = Token.allOf(hasRemark ? text.substring(0, remark.start()) : text, source);
    if (hasRemark) {
      binder.requireWhole(positionsOf(remark, tokens), tokens, source);
    }
    cursor = new Cursor(tokens, source);
    onReals = expressions.hasReals(tokens);
  }

  /** The positions that a line reads, when i goes through the range of its remark. */
  private Positions positionsOf(Matcher remark, List<Token> tokens) {
    Predicate<String> reads =
        subscript -> tokens.stream().anyMatch(token -> token.subscript().equals(subscript));
    long first = Long.parseLong(remark.group("first")) - (reads.test("i-1") ? 1 : 0);
    long beyond = (reads.test("i+1") ? 1 : 0) - (remark.group("closed").isEmpty() ? 1L : 0);
    Expr last = expressions.read(new Cursor(remark.group("last"), source));
    return new Positions(Expr.of(first), last.plus(Expr.of(beyond)));
  }

  void parse() {
    List<List<Chain>> options = new ArrayList<>();
    do {
      List<Chain> all = new ArrayList<>();
      do {
        all.add(chain());
      } while (acceptConjunction());
      options.add(all);
    } while (cursor.accept("or"));
    String per = cursor.accept("per") ? cursor.expect(Token.Kind.NAME, "a name").name() : null;
    cursor.expectEnd();
    boolean hasSum =
        options.stream()
            .flatMap(List::stream)
            .flatMap(chain -> chain.lists.stream())
            .flatMap(List::stream)
            .anyMatch(Term::isSum);
    if (per != null && !hasSum) {
      throw source.error("'per' goes with a sum, as in: sum A <= 100 per N");
    }
    if (options.size() == 1) {
      options.get(0).forEach(chain -> bind(chain, per));
    } else if (hasSum) {
      throw source.error("a sum cannot be part of an 'or'");
    } else {
      binder.add(new Condition.AnyOf(options.stream().map(this::conditions).toList()), source);
    }
  }

  private boolean acceptConjunction() {
    boolean hasComma = cursor.accept(",", ";");
    return cursor.accept("and", "&&") || hasComma;
  }

  private Chain chain() {
    Chain chain = new Chain(new ArrayList<>(), new ArrayList<>());
    chain.lists.add(list(chain));
    while (cursor.peek().isComparison()) {
      chain.signs.add(cursor.next().text());
      chain.lists.add(list(chain));
    }
    if (chain.signs.isEmpty() && !hasOrder) {
      throw cursor.expected("a comparison, such as <=");
    }
    return chain;
  }

  private List<Term> list(Chain chain) {
    List<Term> terms = new ArrayList<>(List.of(term()));
    while (cursor.peek().is(",") && !startsAnotherChain(chain, terms)) {
      cursor.next();
      Term next = term();
      // In sum N, M <= 9 both are summed.
      terms.add(terms.get(0).isSum ? new Term(next.expression, true, next.tokens, null) : next);
    }
    return terms;
  }

  /**
   * Whether the comma at the cursor parts two constraints, as in {@code N <= 9, M <= 9}, and not
   * two names of a list, as in {@code 1 <= N, M <= 9}.
   */
  private boolean startsAnotherChain(Chain chain, List<Term> terms) {
    if (chain.signs.isEmpty()) {
      return false;
    }
    Token next = cursor.peek(1);
    boolean isRepeated =
        Stream.concat(chain.lists.stream().flatMap(List::stream), terms.stream())
            .anyMatch(
                term ->
                    term.expression instanceof Expr.Name name && name.text().equals(next.name()));
    return terms.get(terms.size() - 1).expression instanceof Expr.Constant
        || next.kind() == Token.Kind.NUMBER
        || next.is("-")
        || next.is("sum")
        || next.is("and")
        || isRepeated
        || !ORDERS.contains(chain.signs.get(chain.signs.size() - 1));
  }

  private Term term() {
    int start = cursor.position();
    if (cursor.accept("sum")) {
      cursor.accept("of");
      Ambiguities.checkSummed(cursor);
      return new Term(expressions.read(cursor, onReals), true, cursor.since(start), null);
    }
    Optional<Ellipsis> all = Ellipsis.at(cursor, Set.of(",", "<", "<=", ">", ">="));
    if (all.isEmpty()) {
      return new Term(expressions.read(cursor, onReals), false, cursor.since(start), null);
    }
    String name = all.get().first().base();
    String separator = all.get().separator();
    Positions ends =
        new Positions(
            expressions.subscriptOf(all.get().first(), source),
            expressions.subscriptOf(all.get().last(), source));
    binder.requireWhole(ends, List.of(all.get().first()), source);
    if (ORDERS.contains(separator)) {
      Declaration order = new Declaration(List.of(name), source);
      order.sorted = true;
      order.descending = separator.startsWith(">");
      order.distinct = !separator.endsWith("=");
      declarations.accept(order);
      hasOrder = true;
    }
    return new Term(
        new Expr.Name(name, null, Expr.Name.Use.VALUE),
        false,
        List.of(),
        ORDERS.contains(separator) ? new Order(ends, separator.charAt(0) + "=") : null);
  }

  private List<Condition> conditions(List<Chain> chains) {
    List<Condition> all = new ArrayList<>();
    for (Chain chain : chains) {
      for (int at = 0; at < chain.signs.size(); at++) {
        for (Term left : chain.lists.get(at)) {
          for (Term right : chain.lists.get(at + 1)) {
            binder.count(source);
            all.add(comparison(left, chain.signs.get(at), right));
          }
        }
      }
    }
    return all;
  }

  private void bind(Chain chain, @Nullable String per) {
    if (chain.signs.size() > 1 && chain.signs.contains("!=")) {
      throw source.error("'!=' cannot be part of a chain; write each pair on its own");
    }
    for (int from = 0; from < chain.signs.size(); from++) {
      for (Term left : chain.lists.get(from)) {
        for (Term right : chain.lists.get(from + 1)) {
          bind(left, chain.signs.get(from), right, per);
        }
        bindImplied(chain, from, left);
      }
    }
  }

  private void bind(Term left, String sign, Term right, @Nullable String per) {
    Condition.Comparison comparison = comparison(left, sign, right);
    if (left.isSum && right.isSum) {
      throw source.error("compare one sum with a bound, as in: sum A - B <= 0");
    }
    if (left.isSum || right.isSum) {
      binder.addSum(comparison, left.isSum != sign.startsWith(">"), per, source);
    } else {
      binder.add(comparison, source);
    }
    Order order = left.order != null ? left.order : right.order;
    if (order != null && sign.startsWith("=")) {
      // What its end equals bounds all of an order.
      binder.add(comparison(left.expression, order.sign, right.expression), source);
    }
  }

  /** In {@code 1 <= L <= R <= N}, L is at most N also on a line that has no R. */
  private void bindImplied(Chain chain, int from, Term left) {
    String sign = chain.signs.get(from);
    List<Term> between = new ArrayList<>();
    for (int to = from + 2; to < chain.lists.size() && ORDERS.contains(sign); to++) {
      String next = chain.signs.get(to - 1);
      between.addAll(chain.lists.get(to - 1));
      if (next.charAt(0) != sign.charAt(0)
          || left.isSum
          || between.stream().anyMatch(Term::isSum)) {
        return;
      }
      sign = next.length() < sign.length() ? next : sign;
      for (Term right : chain.lists.get(to)) {
        if (!right.isSum) {
          binder.addImplied(
              comparison(left.expression, sign, right.expression),
              between.stream().map(Term::expression).toList(),
              source);
        }
      }
    }
  }

  private Condition.Comparison comparison(Term left, String sign, Term right) {
    Ambiguities.checkPositions(
        Stream.concat(left.tokens.stream(), right.tokens.stream()).toList(), source);
    return comparison(
        left.beside(sign, Positions::last), sign, right.beside(sign, Positions::first));
  }

  private static Condition.Comparison comparison(Expr left, String sign, Expr right) {
    Condition.Relation relation =
        switch (sign) {
          case "<", ">" -> Condition.Relation.LESS;
          case "<=", ">=" -> Condition.Relation.AT_MOST;
          case "!=" -> Condition.Relation.UNEQUAL;
          default -> Condition.Relation.EQUAL;
        };
    return sign.startsWith(">")
        ? new Condition.Comparison(right, relation, left)
        : new Condition.Comparison(left, relation, right);
  }
}
