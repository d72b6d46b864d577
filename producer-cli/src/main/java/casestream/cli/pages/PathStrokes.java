package casestream.cli.pages;

import casestream.cli.pages.CubeNet.Point;
import casestream.problems.spiders.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Moves between neighbours as SVG. A move over a cut edge is an arc where the two sides of the cut
 * meet at a corner of the net, and a pair of like letters where they do not.
 */
final class PathStrokes {
  private static final Point STILL = new Point(0, 0);

  private final CubeNet net;
  private final Html lines = new Html();
  private final Html arcs = new Html();
  private final Html arrows = new Html();
  private final Html letters = new Html();
  private @Nullable Point pen;

  /** Moves in one direction are written as one, which shrinks a large path many times. */
  private Point straight = STILL;

  private int moves;
  private int lettered;

  PathStrokes(CubeNet net) {
    this.net = net;
  }

  void move(Cell from, Cell to) {
    Point start = net.place(from);
    Point leaves = net.border(from, to);
    Point enters = net.border(to, from);
    Point end = net.place(to);
    Point out = leaves.minus(start);
    Point in = end.minus(enters);
    line(start, leaves);
    line(enters, end);
    if (!leaves.equals(enters)) {
      cross(leaves, out, enters, in);
    } else if (moves % Math.max(2, net.n() / 2) == 0) {
      arrow(leaves, out);
    }
    moves++;
  }

  /** Everything drawn, in a group of this CSS class. */
  Html group(String kind) {
    finishStraight();
    return Html.of(
        "<g class={}><path class=arc d=\"{}\"/><path class=line d=\"{}\"/>"
            + "<path class=arrow d=\"{}\"/>{}</g>",
        kind,
        arcs,
        lines,
        arrows,
        letters);
  }

  /** Strokes for the rest of the same path, whose letters must not repeat these. */
  PathStrokes continued() {
    PathStrokes rest = new PathStrokes(net);
    rest.lettered = lettered;
    return rest;
  }

  private void line(Point from, Point to) {
    Point step = to.minus(from);
    if (!from.equals(pen)) {
      finishStraight();
      lines.add("M{} {}", from.x(), from.y());
    } else if (step.x() * straight.x() + step.y() * straight.y() <= 0) {
      finishStraight();
    }
    straight = new Point(straight.x() + step.x(), straight.y() + step.y());
    pen = to;
  }

  private void finishStraight() {
    if (!straight.equals(STILL)) {
      lines.add(straight.y() == 0 ? "h{}" : "v{}", straight.x() + straight.y());
    }
    straight = STILL;
  }

  private void cross(Point leaves, Point out, Point enters, Point in) {
    int turn = out.x() * in.y() - out.y() * in.x();
    if (turn != 0) {
      int radius = Math.abs(leaves.x() - enters.x());
      arcs.add("M{}A{} {} 0 0 {} {}", leaves, radius, radius, turn > 0 ? 1 : 0, enters);
      return;
    }
    String letter = letter(lettered++);
    label(leaves, out, letter);
    label(enters, STILL.minus(in), letter);
  }

  private void label(Point edge, Point outward, String letter) {
    letters.add(
        "<text class=letter x={} y={}>{}</text>",
        edge.x() + 0.6 * outward.x(),
        edge.y() + 0.6 * outward.y(),
        letter);
  }

  private static String letter(int index) {
    return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('a' + index % 26);
  }

  private void arrow(Point at, Point heading) {
    String shape;
    if (heading.x() != 0) {
      shape = heading.x() > 0 ? "m.2 0-.4.22v-.44z" : "m-.2 0 .4.22v-.44z";
    } else {
      shape = heading.y() > 0 ? "m0 .2.22-.4h-.44z" : "m0-.2.22.4h-.44z";
    }
    arrows.add("M{}{}", at, shape);
  }
}
