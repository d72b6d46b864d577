package casestream.pages.cases;

import casestream.pages.cube.CubePicture;
import casestream.pages.failure.FailureTexts;
import casestream.pages.html.Html;
import casestream.pages.maze.MazePicture;
import casestream.pages.picture.Picture;
import casestream.problems.api.Problem;
import casestream.problems.maze.Maze;
import casestream.problems.spiders.TravelingSpiders;
import casestream.problems.spiders.Trip;

/** The only place that says how each problem is shown. A case with no drawing is text alone. */
public final class Pictures {
  private Pictures() {}

  /** How the built-in solver's answer to a problem relates to other right answers. */
  public static FailureTexts.Expected expectedOf(Problem<?, ?> problem) {
    return problem instanceof TravelingSpiders
        ? FailureTexts.Expected.ONE_OF_MANY
        : FailureTexts.Expected.THE_ONLY_ANSWER;
  }

  static Picture of(Object testCase) {
    if (testCase instanceof Trip trip) {
      return new CubePicture(trip);
    }
    if (testCase instanceof Maze maze) {
      return new MazePicture(maze);
    }
    return (answer, given, id) -> Html.EMPTY;
  }
}
