package casestream.spec.generate;

import java.util.List;

/** Where in its range a number falls. */
enum Spread {
  /** Within a short reach of zero, or of the bound that is nearest to it. */
  SMALL("small"),
  /** Within a short reach of one random number. */
  BUNCHED("close together"),
  LOWEST("near their least"),
  HIGHEST("near their greatest"),
  HALFWAY("at half their greatest"),
  EDGES("at and beside the bounds and zero"),
  POWERS("at and beside powers of two"),
  UNIFORM("uniform"),
  LOG_UNIFORM("of every magnitude"),
  RELATED("related to earlier ones");

  private static final List<Spread> WIDE = List.of(UNIFORM, UNIFORM, UNIFORM, LOG_UNIFORM);
  private static final List<Spread> EXTREME =
      List.of(HIGHEST, HIGHEST, HIGHEST, LOWEST, EDGES, EDGES, POWERS);

  /** As the parents of a tree, these give a random tree, a path, a star and a binary tree. */
  private static final List<Spread> INDEX_TURNS =
      List.of(UNIFORM, HIGHEST, LOWEST, HALFWAY, HIGHEST);

  private static final List<Spread> INDEX =
      List.of(
          UNIFORM,
          UNIFORM,
          UNIFORM,
          UNIFORM,
          UNIFORM,
          UNIFORM,
          HIGHEST,
          HIGHEST,
          LOWEST,
          HALFWAY,
          EDGES,
          LOG_UNIFORM);

  final String words;

  Spread(String words) {
    this.words = words;
  }

  static Spread choose(Mix mix, boolean isIndex, Dice dice) {
    if (isIndex) {
      return mix.choose(INDEX_TURNS, INDEX, dice);
    }
    return switch (mix.palette()) {
      case TINY -> SMALL;
      case SMALL, MIDDLING -> dice.percent(75) ? SMALL : RELATED;
      case MIXED -> dice.pick(List.of(values()));
      case WIDE -> mix.turn() == Mix.FREE ? dice.pick(WIDE) : UNIFORM;
      case EXTREME -> mix.turn() == Mix.FREE ? dice.pick(EXTREME) : HIGHEST;
    };
  }
}
