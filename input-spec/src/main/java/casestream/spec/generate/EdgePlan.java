package casestream.spec.generate;

import casestream.spec.bounds.Bounds;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Rule;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edges of a graph, with their labels, their order and their directions plain or shuffled. */
final class EdgePlan implements Plan {
  private static final int MOST_EDGES = Bounds.MOST_INPUT_BYTES / 4;

  private final Property.Graph graph;
  private final Dice dice;
  private final int[] from;
  private final int[] to;

  /** 1 if a rule wants the first end to be the lower, -1 if the higher, and otherwise 0. */
  private final int order;

  private final boolean mayLoop;
  private String description = "";

  private EdgePlan(Property.Graph graph, int edges, Context context) {
    this.graph = graph;
    dice = context.dice();
    from = new int[edges];
    to = new int[edges];
    Set<Condition> rules =
        Stream.of(graph.from(), graph.to())
            .flatMap(end -> context.spec().rulesOf(end).stream())
            .map(Rule::condition)
            .collect(Collectors.toSet());
    Predicate<Condition.Relation> forward =
        how -> rules.contains(comparing(graph.from(), how, graph.to()));
    Predicate<Condition.Relation> backward =
        how -> rules.contains(comparing(graph.to(), how, graph.from()));
    List<Condition.Relation> orders = List.of(Condition.Relation.LESS, Condition.Relation.AT_MOST);
    order = orders.stream().anyMatch(forward) ? 1 : orders.stream().anyMatch(backward) ? -1 : 0;
    mayLoop =
        !graph.is(Property.Trait.SIMPLE)
            && !graph.is(Property.Trait.ACYCLIC)
            && Stream.of(Condition.Relation.LESS, Condition.Relation.UNEQUAL)
                .noneMatch(forward.or(backward));
  }

  private static Condition comparing(Field left, Condition.Relation how, Field right) {
    return new Condition.Comparison(new Expr.Latest(left), how, new Expr.Latest(right));
  }

  /** Empty if the graph cannot have this many edges. */
  static Optional<Plan> of(Property.Graph graph, int edges, Context context) {
    int vertices =
        Objects.requireNonNullElse(graph.vertices().evaluate(context.memory()), BigDecimal.ZERO)
            .intValue();
    if (edges == 0 || edges > MOST_EDGES || vertices < 1) {
      return Optional.empty();
    }
    EdgePlan plan = new EdgePlan(graph, edges, context);
    return plan.build(vertices, context) ? Optional.of(plan) : Optional.empty();
  }

  private boolean build(int vertices, Context context) {
    int edges = from.length;
    // Of very many vertices, only as many are used as the edges could touch.
    int used = (int) Math.min(vertices, 4L * edges + 64);
    EdgeSet set = new EdgeSet(used, edges, limits(used, context), dice);
    int most = Math.min(edges, used - 1);
    boolean spans =
        graph.is(Property.Trait.CONNECTED) || graph.isForest() || context.mix().turn() != Mix.FREE;
    int treeEdges = spans ? most : dice.pick(0, most, most, dice.below(most + 1));
    TreeShape shape = TreeShape.choose(context.mix(), dice);
    EdgeSet.Filling filling =
        dice.pick(
            List.of(
                EdgeSet.Filling.RANDOM,
                EdgeSet.Filling.RANDOM,
                EdgeSet.Filling.LOCAL,
                EdgeSet.Filling.CLIQUE));
    set.addTree(shape, treeEdges);
    set.fill(filling);
    description =
        Stream.of(
                treeEdges == 0 ? "" : (treeEdges < vertices - 1 ? "part of " : "") + shape.words,
                treeEdges == edges ? "" : filling.words)
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(" and "));
    label(set, used, vertices);
    return set.isFull();
  }

  private EdgeSet.Limits limits(int vertices, Context context) {
    boolean backward =
        graph.is(Property.Trait.DIRECTED) && !graph.is(Property.Trait.ACYCLIC) && order == 0;
    boolean mayRepeat =
        !graph.is(Property.Trait.SIMPLE)
            && context
                .properties(Property.Distinct.class, graph.to())
                .noneMatch(distinct -> distinct.places().get(0).size() == 2);
    long pairs = (long) vertices * (vertices - 1) / (backward ? 1 : 2);
    boolean isCrowded = from.length > pairs;
    return new EdgeSet.Limits(
        mayLoop && (isCrowded || dice.percent(50)),
        mayRepeat && (isCrowded || dice.percent(50)),
        backward);
  }

  private void label(EdgeSet set, int used, int vertices) {
    boolean plainLabels = dice.percent(40);
    int[] labels = Dice.identity(used);
    if (!plainLabels) {
      // Vertex 1 is often the root, so it sometimes stays at the end of a path.
      dice.shuffle(labels, dice.pick(0, 0, 1));
    }
    boolean plainOrder = dice.percent(plainLabels ? 70 : 20);
    int[] edges =
        plainOrder ? Dice.identity(from.length) : dice.shuffle(Dice.identity(from.length), 0);
    boolean flips = !graph.is(Property.Trait.DIRECTED) && dice.percent(plainLabels ? 30 : 80);
    for (int edge = 0; edge < from.length; edge++) {
      from[edge] = spread(labels[set.from[edges[edge]]], used, vertices);
      to[edge] = spread(labels[set.to[edges[edge]]], used, vertices);
      if (order == 0 ? flips && dice.percent(50) : Integer.compare(from[edge], to[edge]) == order) {
        flip(edge);
      }
    }
    description += plainLabels ? ", with plain labels" : ", with shuffled labels";
  }

  /** Spreads the labels that are used over all the vertices, from the first to the last. */
  private static int spread(int label, int used, int vertices) {
    return used == vertices ? label : (int) ((long) label * (vertices - 1) / (used - 1));
  }

  private void flip(int edge) {
    int kept = from[edge];
    from[edge] = to[edge];
    to[edge] = kept;
  }

  @Override
  public BigDecimal valueAt(int round, int member) {
    return BigDecimal.valueOf((long) graph.firstVertex() + (member == 0 ? from[round] : to[round]));
  }

  @Override
  public void retry(int round) {
    if (!graph.is(Property.Trait.DIRECTED)) {
      flip(round);
    }
  }

  @Override
  public String describe() {
    return description;
  }
}
