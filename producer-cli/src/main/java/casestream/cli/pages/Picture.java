package casestream.cli.pages;

import casestream.problems.Problem;
import casestream.problems.maze.Maze;
import casestream.problems.spiders.Trip;
import casestream.problems.text.OutputTokens;
import java.io.IOException;

/** The drawing of one case. */
interface Picture {
  /** The only place that says which cases have a drawing. The others are shown as text alone. */
  static Picture of(Object testCase) {
    if (testCase instanceof Trip trip) {
      return new CubePicture(trip);
    }
    if (testCase instanceof Maze maze) {
      return new MazePicture(maze);
    }
    return (answer, given, id) -> new Html();
  }

  /**
   * Draws the case with an answer, which may be any garbage.
   *
   * @param given whether the answer is a user's, and not that of {@link Problem#solve}
   * @param id no other picture of the page has it
   */
  Html draw(OutputTokens answer, boolean given, String id) throws IOException;

  /** Passes over an answer to this case, and returns its words. A right one has {@code words}. */
  default long skip(OutputTokens answer, long words) throws IOException {
    return advance(answer, words);
  }

  /** Passes over at most so many words, and returns how many there were. */
  static long advance(OutputTokens output, long words) throws IOException {
    long passed = 0;
    while (passed < words && output.advance()) {
      passed++;
    }
    return passed;
  }
}
