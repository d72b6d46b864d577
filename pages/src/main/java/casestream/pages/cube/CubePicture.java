package casestream.pages.cube;

import casestream.pages.html.Html;
import casestream.pages.picture.Picture;
import casestream.problems.spiders.Trip;
import casestream.problems.text.OutputTokens;
import java.io.IOException;

/** The unfolded cube with a path, beside its facts, its key and a close-up of its first fault. */
public record CubePicture(Trip trip) implements Picture {
  @Override
  public Html draw(OutputTokens answer, boolean given, String id) throws IOException {
    CubeDrawing drawing =
        new CubeDrawing(new CubeNet(trip.n()), trip, PrintedPath.read(trip, answer));
    return Html.render("cube/picture.jte", new CubeFigure(id, given, drawing));
  }

  /** An answer that denies there is a path is that one word. */
  @Override
  public long skip(OutputTokens answer, long words) throws IOException {
    return answer.nextNumber() == 1 ? 1 + Picture.advance(answer, words - 1) : 1;
  }
}
