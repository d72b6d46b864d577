package casestream.pages.maze;

import casestream.pages.html.Html;
import casestream.pages.picture.Picture;
import casestream.problems.maze.Maze;
import casestream.problems.maze.MazeTrace;
import casestream.problems.text.OutputTokens;
import java.io.IOException;
import java.util.List;

/** A maze that the page's script plays second by second, beside the answer that it ends in. */
public record MazePicture(Maze maze) implements Picture {
  @Override
  public Html draw(OutputTokens answer, boolean given, String id) throws IOException {
    MazeFrames frames = new MazeFrames(maze);
    MazeTrace.State end = frames.last();
    List<MazeFigure.AnswerPart> parts =
        List.of(
            new MazeFigure.AnswerPart("Steps", end.steps(), answer.nextNumber()),
            new MazeFigure.AnswerPart("Exit row", end.board().exitRow(), answer.nextNumber()),
            new MazeFigure.AnswerPart(
                "Exit column", end.board().exitColumn(), answer.nextNumber()));
    return Html.render(
        "maze/picture.jte",
        new MazeFigure(
            id, maze.size(), frames.json(), end.second(), frames.keptSeconds(), given, parts));
  }
}
