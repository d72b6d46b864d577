package casestream.pages.cases;

import casestream.pages.cube.CubePicture;
import casestream.pages.html.Html;
import casestream.pages.maze.MazePicture;
import casestream.pages.picture.Picture;
import casestream.problems.maze.Maze;
import casestream.problems.spiders.Trip;

/** The only place that says which cases have a drawing. The others are shown as text alone. */
final class Pictures {
  private Pictures() {}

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
