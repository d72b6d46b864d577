package casestream.spec.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One item of the layout. An array is a {@link Repeat} with no line end in its body. */
public sealed interface Node permits Field, Node.Literal, Node.LineEnd, Node.Repeat, Node.Choice {
  /** A word that always stands here. */
  record Literal(String text) implements Node {}

  /** The end of a line of the input. */
  record LineEnd() implements Node {}

  /**
   * A body that is read once for each round of its block.
   *
   * @param hiddenCount null unless the count is not in the input. It is then this field, which has
   *     rules and a value like any other but is not written
   * @param terminator with a hidden count, the line that follows the last round; empty if the file
   *     ends there
   */
  record Repeat(Block block, List<Node> body, @Nullable Field hiddenCount, List<String> terminator)
      implements Node {}

  /** One of several lines. */
  record Choice(List<Alternative> alternatives) implements Node {}

  /** A line of a {@link Choice}, which is told from the others by the literals that lead it. */
  record Alternative(Block block, List<Node> body) {
    /** Its leading literals. */
    public List<String> lead() {
      return literalsAtStart(body);
    }
  }

  /** The texts of the literals with which some nodes start. */
  static List<String> literalsAtStart(List<Node> nodes) {
    return nodes.stream()
        .takeWhile(Literal.class::isInstance)
        .map(node -> ((Literal) node).text())
        .toList();
  }
}
