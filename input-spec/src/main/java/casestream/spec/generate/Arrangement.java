package casestream.spec.generate;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** How the numbers of an array follow one another. */
enum Arrangement {
  RANDOM("in random order"),
  RISING("rising"),
  FALLING("falling"),
  EQUAL("all equal"),
  NEARLY_SORTED("nearly sorted"),
  PERIODIC("periodic"),
  OUTLIER("equal but for one"),
  PEAK("rising and then falling"),
  /** Fields that share it form points on a line. */
  LATTICE("in equal steps, shuffled"),
  /** Fields that share it form points in a few heaps, or coinciding ones. */
  CLUSTERED("in clusters");

  private static final List<Arrangement> IN_TURN = List.of(values()).subList(0, 8);
  private static final List<Arrangement> USUAL =
      Stream.concat(Collections.nCopies(18, RANDOM).stream(), Stream.of(values())).toList();

  final String words;

  Arrangement(String words) {
    this.words = words;
  }

  static Arrangement choose(Mix mix, Dice dice) {
    return mix.choose(IN_TURN, USUAL, dice);
  }
}
