package casestream.spec.model;

import java.util.List;

/**
 * A parsed spec. Fields and blocks are listed in the order of the layout, by their ids.
 *
 * @param rules for each field, the rules that are checked as soon as it has its value
 */
public record Spec(
    List<Node> layout,
    List<Field> fields,
    List<Block> blocks,
    List<List<Rule>> rules,
    List<Sum> sums,
    List<Property> properties) {

  /** The block that is the whole input. */
  public Block root() {
    return blocks.get(0);
  }

  public List<Rule> rulesOf(Field field) {
    return rules.get(field.id());
  }

  /** The nodes that one round of a block consists of. */
  public List<Node> bodyOf(Block block) {
    if (block.outer() == null) {
      return layout;
    }
    for (Node node : bodyOf(block.outer())) {
      if (node instanceof Node.Repeat repeat && repeat.block().equals(block)) {
        return repeat.body();
      }
      if (node instanceof Node.Choice choice) {
        for (Node.Alternative line : choice.alternatives()) {
          if (line.block().equals(block)) {
            return line.body();
          }
        }
      }
    }
    throw new IllegalArgumentException(block + " is not of this spec");
  }

  /** The properties of one kind. */
  public <P extends Property> List<P> properties(Class<P> kind) {
    return properties.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
