package casestream.pages.cube;

import casestream.pages.cube.CubeNet.Axis;
import casestream.pages.cube.CubeNet.Point;
import casestream.pipeline.messages.Quantities;
import casestream.problems.spiders.Cell;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;

/**
 * What the picture of a cube shows around its drawing.
 *
 * @param given whether the path is a user's, and not the solver's
 */
public record CubeFigure(String id, boolean given, CubeDrawing drawing) {
  private static final int CLOSE_UP_REACH = 7;

  /** On smaller cubes the fault can be seen without a close-up. */
  private static final int CLOSE_UP_FROM = 5;

  /** The SVG view box of the whole net. */
  public String viewBox() {
    int margin = 1 + drawing.net().n() / 4;
    int side = drawing.net().side();
    return new Point(-margin, -margin)
        + " "
        + new Point(4 * side + 2 * margin, 3 * side + 2 * margin);
  }

  /** The faces as JSON for the script, which names the cell under the pointer. */
  public String faces() {
    List<List<Integer>> faces =
        CubeNet.FACES.stream()
            .map(
                face ->
                    List.of(
                        face.column(),
                        face.row(),
                        code(face.fixed()),
                        code(face.right()),
                        code(face.down())))
            .toList();
    return new ObjectMapper().valueToTree(faces).toString();
  }

  /** An axis that is taken from the far end has a code that is 3 higher. */
  private static int code(Axis axis) {
    return axis.index() + (axis.far() ? 3 : 0);
  }

  /** The first illegal step, such as {@code cell 14: 1 0 1 → 3 4 3}. */
  public String firstFault() {
    PrintedPath path = drawing.path();
    Cell from = path.at(path.legal() - 1);
    Cell to = path.at(path.legal());
    return "cell "
        + Quantities.number(path.legal() + 1)
        + ": "
        + (from == null ? "" : from + " → ")
        + (to == null ? "missing, or no cell" : to);
  }

  public int missedCells() {
    return drawing.net().cells() - drawing.path().named().cardinality();
  }

  /**
   * The view boxes of the close-ups: one for each end of the illegal step, unless one holds both.
   */
  public List<String> closeUps() {
    if (!drawing.isWrong() || drawing.net().n() < CLOSE_UP_FROM) {
      return List.of();
    }
    Point step = drawing.fault().minus(drawing.focus());
    return Math.max(Math.abs(step.x()), Math.abs(step.y())) >= CLOSE_UP_REACH
        ? List.of(around(drawing.focus()), around(drawing.fault()))
        : List.of(around(drawing.focus()));
  }

  private static String around(Point centre) {
    Point reach = new Point(CLOSE_UP_REACH, CLOSE_UP_REACH);
    return centre.minus(reach) + " " + new Point(2 * reach.x(), 2 * reach.y());
  }
}
