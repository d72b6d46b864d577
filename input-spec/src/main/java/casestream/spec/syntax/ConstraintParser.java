package casestream.spec.syntax;

import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one line of constraints, and hands its comparisons and its sums to the binder. */
final class ConstraintParser {
  private static final Set<String> ORDERS = Set.of("<", "<=", ">", ">=");
  private static final Set<String> SIGNS = Set.of("<", "<=", ">", ">=", "==", "=", "!=");

  /** A remark such as (1 <= i <= N). Constraints apply to every value without it. */
  private static final Pattern FOR_ALL =
      Pattern.compile("( for( all| each)?| \\() *[01] *<= *[ijk] *<=? *[\\w -]+\\)?$");

  private final ExpressionParser expressions;
  private final ConstraintBinder binder;
  private final Consumer<Declaration> declarations;
  private final Source source;
  private final Cursor cursor;
  private final boolean onReals;
  private boolean hasOrder;

  /** One operand of a chain. */
  private record Term(Expr expression, boolean isSum) {}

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
    String text = FOR_ALL.matcher(line.text().replaceFirst("[ .,;]+$", "")).replaceFirst("");
    List<Token> tokens = Token.allOf(text, source);
    cursor = new Cursor(tokens, source);
    onReals = expressions.hasReals(tokens);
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
    while (cursor.peek().kind() == Token.Kind.SIGN && SIGNS.contains(cursor.peek().text())) {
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
      terms.add(term());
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
    if (cursor.accept("sum")) {
      cursor.accept("of");
      return new Term(expressions.read(cursor, onReals), true);
    }
    Optional<Ellipsis> all = Ellipsis.at(cursor, Set.of(",", "<", "<=", ">", ">="));
    if (all.isEmpty()) {
      return new Term(expressions.read(cursor, onReals), false);
    }
    String name = all.get().first().base();
    String separator = all.get().separator();
    if (ORDERS.contains(separator)) {
      Declaration order = new Declaration(List.of(name), source);
      order.sorted = true;
      order.descending = separator.startsWith(">");
      order.distinct = !separator.endsWith("=");
      declarations.accept(order);
      hasOrder = true;
    }
    return new Term(new Expr.Name(name, null, Expr.Name.Use.VALUE), false);
  }

  private List<Condition> conditions(List<Chain> chains) {
    List<Condition> all = new ArrayList<>();
    for (Chain chain : chains) {
      for (int at = 0; at < chain.signs.size(); at++) {
        for (Term left : chain.lists.get(at)) {
          for (Term right : chain.lists.get(at + 1)) {
            binder.count(source);
            all.add(comparison(left.expression, chain.signs.get(at), right.expression));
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
    Condition.Comparison comparison = comparison(left.expression, sign, right.expression);
    if (left.isSum && right.isSum) {
      throw source.error("compare one sum with a bound, as in: sum A - B <= 0");
    }
    if (left.isSum || right.isSum) {
      binder.addSum(comparison, left.isSum != sign.startsWith(">"), per, source);
    } else {
      binder.add(comparison, source);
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
