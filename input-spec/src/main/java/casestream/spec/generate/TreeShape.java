package casestream.spec.generate;

import java.util.List;
import java.util.stream.Stream;

/** The shape of a tree in which each vertex but 0 has a parent with a lower number. */
enum TreeShape {
  RANDOM("a random tree"),
  PATH("a path"),
  STAR("a star"),
  CATERPILLAR("a caterpillar"),
  BINARY("a binary tree"),
  DEEP("a deep tree"),
  BROOM("a path that ends in a star");

  private static final List<TreeShape> IN_TURN = List.of(values());
  private static final List<TreeShape> USUAL =
      Stream.concat(Stream.of(RANDOM, RANDOM, RANDOM, RANDOM, DEEP), Stream.of(values())).toList();

  final String words;

  TreeShape(String words) {
    this.words = words;
  }

  static TreeShape choose(Mix mix, Dice dice) {
    return mix.choose(IN_TURN, USUAL, dice);
  }

  int parentOf(int vertex, int vertices, Dice dice) {
    int spine = (vertices + 1) / 2;
    return switch (this) {
      case RANDOM -> dice.below(vertex);
      case PATH -> vertex - 1;
      case STAR -> 0;
      case CATERPILLAR -> vertex < spine ? vertex - 1 : vertex - spine;
      case BINARY -> (vertex - 1) / 2;
      case DEEP -> vertex - 1 - dice.below(Math.min(vertex, 3));
      case BROOM -> Math.min(vertex, spine) - 1;
    };
  }
}
