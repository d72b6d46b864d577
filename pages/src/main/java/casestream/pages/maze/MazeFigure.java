package casestream.pages.maze;

import casestream.problems.text.OutputTokens;
import java.util.List;

/**
 * What the picture of a maze shows.
 *
 * @param frames the game, as {@link MazeFrames#json} gives it
 * @param seconds how long the game lasts
 * @param keptSeconds up to which second every state is among the frames
 * @param given whether there is a user's answer to show beside the right one
 */
public record MazeFigure(
    String id,
    int size,
    String frames,
    int seconds,
    int keptSeconds,
    boolean given,
    List<AnswerPart> answer) {
  /** One number of the answer. {@code actual} may be {@link OutputTokens#NO_NUMBER}. */
  public record AnswerPart(String name, int expected, long actual) {
    /** The user's number, in words if it is none. */
    public String actualText() {
      return actual == OutputTokens.NO_NUMBER ? "no number" : Long.toString(actual);
    }
  }
}
