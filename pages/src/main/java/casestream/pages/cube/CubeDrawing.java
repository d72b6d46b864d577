package casestream.pages.cube;

import casestream.pages.cube.CubeNet.Face;
import casestream.pages.cube.CubeNet.Point;
import casestream.problems.spiders.Cell;
import casestream.problems.spiders.Trip;
import java.util.ArrayList;
import java.util.List;

/** The geometry of a net with a path on it, in the net's units. Strings are SVG path data. */
public record CubeDrawing(CubeNet net, Trip trip, PrintedPath path) {
  /** On larger cubes the coordinates would be too small to read. */
  private static final int LABELLED_UP_TO = 4;

  public boolean isWrong() {
    return path.legal() < net.cells();
  }

  /** The last legal cell, or the start if the answer goes wrong at once. */
  public Point focus() {
    Cell cell = path.at(Math.max(0, path.legal() - 1));
    return net.place(cell == null ? trip.start() : cell);
  }

  /** The cell that the first illegal step goes to, or the focus if it goes to none. */
  public Point fault() {
    Cell cell = path.at(path.legal());
    return cell == null ? focus() : net.place(cell);
  }

  /** Whether the mark of the fault lies on this cell. */
  public boolean hasFaultAt(Cell cell) {
    return isWrong() && net.place(cell).equals(fault());
  }

  /** The squares of the six faces. */
  public String outlines() {
    int side = net.side();
    StringBuilder data = new StringBuilder();
    for (Face face : CubeNet.FACES) {
      data.append(
          "M"
              + new Point(face.column() * side, face.row() * side)
              + "h"
              + side
              + "v"
              + side
              + "h-"
              + side
              + "z");
    }
    return data.toString();
  }

  /** The lines between the cells of each face. */
  public String grid() {
    int side = net.side();
    StringBuilder data = new StringBuilder();
    for (Face face : CubeNet.FACES) {
      int left = face.column() * side;
      int top = face.row() * side;
      for (int offset = 2; offset < side; offset += 2) {
        data.append("M" + new Point(left + offset, top) + "v" + side);
        data.append("M" + new Point(left, top + offset) + "h" + side);
      }
    }
    return data.toString();
  }

  /** The cells that the answer never names, as one rectangle for each stretch of a row. */
  public String missed() {
    StringBuilder data = new StringBuilder();
    for (Face face : CubeNet.FACES) {
      for (int row = 0; row < net.n(); row++) {
        Point first = net.place(net.cell(face, row, 0));
        int base = net.index(first);
        int from = path.named().nextClearBit(base) - base;
        while (from < net.n()) {
          int named = path.named().nextSetBit(base + from);
          int to = named < 0 ? net.n() : Math.min(net.n(), named - base);
          int width = 2 * (to - from);
          data.append(
              "M"
                  + new Point(first.x() - 1 + 2 * from, first.y() - 1)
                  + "h"
                  + width
                  + "v2h-"
                  + width
                  + "z");
          from = path.named().nextClearBit(base + to) - base;
        }
      }
    }
    return data.toString();
  }

  /** The cells whose coordinates are written on them. */
  public List<Cell> labelledCells() {
    List<Cell> cells = new ArrayList<>();
    if (net.n() <= LABELLED_UP_TO) {
      for (Face face : CubeNet.FACES) {
        for (int index = 0; index < net.n() * net.n(); index++) {
          cells.add(net.cell(face, index / net.n(), index % net.n()));
        }
      }
    }
    return cells;
  }

  /** The path after its first fault, and then the legal part, which is drawn on top. */
  public List<PathStrokes.Group> strokes() {
    PathStrokes legal = new PathStrokes(net);
    trace(legal, 1, path.legal());
    PathStrokes rest = legal.continued();
    trace(rest, path.legal() + 1, path.cells().size());
    return List.of(rest.group("after"), legal.group("legal"));
  }

  private void trace(PathStrokes strokes, int first, int limit) {
    for (int position = first; position < limit; position++) {
      Cell from = path.at(position - 1);
      Cell to = path.at(position);
      if (from != null && to != null && net.adjoin(from, to)) {
        strokes.move(from, to);
      }
    }
  }
}
