package casestream.pages.cube;

import casestream.pages.cube.CubeNet.Point;
import casestream.problems.spiders.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves between neighbours as SVG path data. A move over a cut edge is an arc where the two sides
 * of the cut meet at a corner of the net, and a pair of like letters where they do not.
 */
public final class PathStrokes {
  private static final Point STILL = new Point(0, 0);

  private final CubeNet net;
  private final StringBuilder lines = new StringBuilder();
  private final StringBuilder arcs = new StringBuilder();
  private final StringBuilder arrows = new StringBuilder();
  private final List<Letter> letters = new ArrayList<>();
  private @Nullable Point pen;

  /** Moves in one direction are written as one, which shrinks a large path many times. */
  private Point straight = STILL;

  private int moves;
  private int lettered;

  /** The strokes of one part of a path, as SVG path data. {@code style} is their CSS class. */
  public record Group(
      String style, String arcs, String lines, String arrows, List<Letter> letters) {}

  /** A letter at one side of a cut edge. */
  public record Letter(double x, double y, String text) {}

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
  Group group(String style) {
    finishStraight();
    return new Group(style, arcs.toString(), lines.toString(), arrows.toString(), letters);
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
      lines.append('M').append(from);
    } else if (step.x() * straight.x() + step.y() * straight.y() <= 0) {
      finishStraight();
    }
    straight = new Point(straight.x() + step.x(), straight.y() + step.y());
    pen = to;
  }

  private void finishStraight() {
    if (!straight.equals(STILL)) {
      lines.append(straight.y() == 0 ? 'h' : 'v').append(straight.x() + straight.y());
    }
    straight = STILL;
  }

  private void cross(Point leaves, Point out, Point enters, Point in) {
    int turn = out.x() * in.y() - out.y() * in.x();
    if (turn != 0) {
      int radius = Math.abs(leaves.x() - enters.x());
      arcs.append(
          "M" + leaves + "A" + radius + " " + radius + " 0 0 " + (turn > 0 ? 1 : 0) + " " + enters);
      return;
    }
    String letter = letter(lettered++);
    label(leaves, out, letter);
    label(enters, STILL.minus(in), letter);
  }

  private void label(Point edge, Point outward, String letter) {
    letters.add(new Letter(edge.x() + 0.6 * outward.x(), edge.y() + 0.6 * outward.y(), letter));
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
    arrows.append('M').append(at).append(shape);
  }
}
