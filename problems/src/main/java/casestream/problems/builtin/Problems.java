package casestream.problems.builtin;

import casestream.problems.api.Problem;
import casestream.problems.maze.MazeRunner;
import casestream.problems.spiders.TravelingSpiders;
import casestream.problems.zhang.AuntZhang;
import java.util.List;
import java.util.Optional;

/** The built-in problems. */
public final class Problems {
  private static final List<Problem<?, ?>> ALL =
      List.of(
          new TravelingSpiders(), // Baekjoon 8910
          new MazeRunner(), // Codetree
          new AuntZhang()); // HDU 4633

  private Problems() {}

  /** Every problem, in the order in which they are listed to users. */
  public static List<Problem<?, ?>> all() {
    return ALL;
  }

  /** The problem with exactly this id. */
  public static Optional<Problem<?, ?>> byId(String id) {
    for (Problem<?, ?> problem : ALL) {
      if (problem.id().equals(id)) {
        return Optional.of(problem);
      }
    }
    return Optional.empty();
  }
}
