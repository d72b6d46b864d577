package casestream.spec.model;

import java.util.List;
import java.util.Set;

/** Something that holds over the rounds of one block. */
public sealed interface Property {
  /** The repeating block in which the last of its fields lies. */
  Block series();

  /** Its fields, in the order of its names: one list for each line of a choice that has them. */
  List<List<Field>> places();

  Source source();

  /** No tuple of values occurs twice. A permutation is this, with rules for its range. */
  record Distinct(Block series, List<List<Field>> places, Source source) implements Property {}

  /** The values of one name never fall or, if it is descending, never rise. */
  record Sorted(
      Block series, List<List<Field>> places, boolean descending, boolean strictly, Source source)
      implements Property {}

  /** The strings are the rows of a grid, in all of which each marker occurs once. */
  record Marked(Block series, List<List<Field>> places, String markers, Source source)
      implements Property {}

  /** Pairs that are the edges of a graph on the vertices from {@code firstVertex} on. */
  record Graph(
      Block series,
      Field from,
      Field to,
      Expr vertices,
      int firstVertex,
      Set<Trait> traits,
      Source source)
      implements Property {
    @Override
    public List<List<Field>> places() {
      return List.of(List.of(from, to));
    }

    public boolean is(Trait trait) {
      return traits.contains(trait);
    }

    /** Whether it has no cycle even when directions are ignored. */
    public boolean isForest() {
      return is(Trait.TREE) || (is(Trait.ACYCLIC) && !is(Trait.DIRECTED));
    }
  }

  /** What may be said of a graph. A directed graph is connected if it is so without directions. */
  enum Trait {
    /** Comes with {@link #SIMPLE}, {@link #CONNECTED} and {@link #ACYCLIC}. */
    TREE,
    SIMPLE,
    CONNECTED,
    DIRECTED,
    ACYCLIC
  }
}
