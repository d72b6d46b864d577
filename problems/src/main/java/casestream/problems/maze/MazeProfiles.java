package casestream.problems.maze;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Profile;
import casestream.problems.api.SeededRandom;
import java.util.List;

/** The generators of mazes. */
final class MazeProfiles {
  static final List<Profile<Maze>> ALL =
      Profile.withMixed(
          List.of(
              new Profile<>(
                  "tiny", "the smallest grid, few runners, few seconds", 3, MazeProfiles::tiny),
              new Profile<>("uniform", "any size, any share of walls", 4, MazeProfiles::uniform),
              new Profile<>("largest", "the greatest N, M and K", 2, MazeProfiles::largest),
              new Profile<>(
                  "ties",
                  "runners equally far from the exit, so that squares tie",
                  3,
                  MazeProfiles::ties),
              new Profile<>(
                  "shared-cells", "several runners on one cell", 3, MazeProfiles::sharedCells),
              new Profile<>(
                  "dense-walls", "walls on nearly every cell", 3, MazeProfiles::denseWalls),
              new Profile<>(
                  "long-games",
                  "the strongest walls everywhere, so that some games last all K seconds",
                  2,
                  MazeProfiles::longGame)));

  /** The bounds that generated mazes keep to. The relaxed ones are moderate, to stay readable. */
  private record Scale(int minSize, int maxSize, int runners, int seconds, int wall) {
    static final Scale STATEMENT = new Scale(4, 10, 10, 100, 9);
    static final Scale RELAXED = new Scale(2, 30, 60, 500, 300);

    static Scale of(InputLimits limits) {
      return limits == InputLimits.RELAXED ? RELAXED : STATEMENT;
    }

    int anySize(SeededRandom random) {
      return random.between(minSize, maxSize);
    }

    /** Half are short: once all have left, a game no longer shows an error in counting seconds. */
    int anySeconds(SeededRandom random) {
      return random.between(1, random.percent(50) ? 10 : seconds);
    }
  }

  private MazeProfiles() {}

  private static Maze tiny(SeededRandom random, InputLimits limits) {
    return new MazeDraft(random, Scale.of(limits).minSize(), random.between(1, 3))
        .walls(random.between(0, 80), 1, 3)
        .scatter()
        .lasting(random.between(1, 5));
  }

  private static Maze uniform(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    return new MazeDraft(random, scale.anySize(random), random.between(1, scale.runners()))
        .walls(random.between(0, 100), 1, scale.wall())
        .scatter()
        .lasting(scale.anySeconds(random));
  }

  private static Maze largest(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    return new MazeDraft(random, scale.maxSize(), scale.runners())
        .walls(random.between(20, 90), 1, scale.wall())
        .scatter()
        .lasting(scale.seconds());
  }

  /** Walls are dense so that the runners are still tied after their first move. */
  private static Maze ties(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    int size = random.between(4, scale.maxSize());
    int distance = random.between(2, size / 2);
    return new MazeDraft(random, size, random.between(4, scale.runners()))
        .walls(95, 1, scale.wall())
        .scatter(distance, distance)
        .lasting(scale.anySeconds(random));
  }

  private static Maze sharedCells(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    int runners = random.between(2, scale.runners());
    return new MazeDraft(random, scale.anySize(random), runners)
        .walls(random.between(20, 80), 1, scale.wall())
        .scatter()
        .gather(random.between(1, Math.min(3, runners - 1)))
        .lasting(scale.anySeconds(random));
  }

  private static Maze denseWalls(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    return new MazeDraft(random, scale.anySize(random), random.between(1, scale.runners()))
        .walls(random.between(90, 100), 1, scale.wall())
        .scatter()
        .lasting(scale.anySeconds(random));
  }

  private static Maze longGame(SeededRandom random, InputLimits limits) {
    Scale scale = Scale.of(limits);
    return new MazeDraft(random, scale.maxSize(), scale.runners())
        .walls(100, scale.wall(), scale.wall())
        .scatter()
        .lasting(scale.seconds());
  }
}
