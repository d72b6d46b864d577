package casestream.cli.pages;

import casestream.cli.pages.CubeNet.Face;
import casestream.cli.pages.CubeNet.Point;
import casestream.problems.spiders.Cell;
import casestream.problems.spiders.Trip;

/** The SVG shapes of a net with a path on it, in the net's units. */
record CubeDrawing(CubeNet net, Trip trip, PrintedPath path) {
  /** On larger cubes the coordinates would be too small to read. */
  private static final int LABELLED_UP_TO = 4;

  Html shapes(String id) {
    return Html.of(
        "<g id={}>{}{}{}{}{}{}</g>",
        id,
        faces(missed(id)),
        coordinates(),
        strokes(),
        illegalStep(),
        endpoint(trip.start(), "<circle class=start r=\".56\"/><text class=end-name>S</text>"),
        endpoint(
            trip.end(),
            "<rect class=end x=-.5 y=-.5 width=1 height=1 rx=\".12\"/><text class=end-name>E</text>"));
  }

  /** The last legal cell, or failing that the place where the answer goes wrong at once. */
  Point focus() {
    Cell cell = path.at(Math.max(0, path.legal() - 1));
    return net.place(cell == null ? trip.start() : cell);
  }

  /** The cell that the first illegal step goes to, or the focus if it goes to none. */
  Point fault() {
    Cell cell = path.at(path.legal());
    return cell == null ? focus() : net.place(cell);
  }

  private Html faces(Html missed) {
    int side = net.side();
    Html outlines = new Html();
    Html grid = new Html();
    for (Face face : CubeNet.FACES) {
      int left = face.column() * side;
      int top = face.row() * side;
      outlines.add("M{} {}h{}v{}h-{}z", left, top, side, side, side);
      for (int offset = 2; offset < side; offset += 2) {
        grid.add("M{} {}v{}M{} {}h{}", left + offset, top, side, left, top + offset, side);
      }
    }
    return Html.of(
        "<path class=face d=\"{}\"/>{}<path class=grid d=\"{}\"/>", outlines, missed, grid);
  }

  private Html missed(String id) {
    Html runs = new Html();
    for (Face face : CubeNet.FACES) {
      for (int row = 0; row < net.n(); row++) {
        Point first = net.place(net.cell(face, row, 0));
        int base = net.index(first);
        int from = path.named().nextClearBit(base) - base;
        while (from < net.n()) {
          int named = path.named().nextSetBit(base + from);
          int to = named < 0 ? net.n() : Math.min(net.n(), named - base);
          int width = 2 * (to - from);
          runs.add("M{} {}h{}v2h-{}z", first.x() - 1 + 2 * from, first.y() - 1, width, width);
          from = path.named().nextClearBit(base + to) - base;
        }
      }
    }
    return Html.of(
        "<pattern id={}-hatch patternUnits=userSpaceOnUse width=.5 height=.5"
            + " patternTransform=\"rotate(45)\"><path class=hatch-ground d=\"M0 0h1v1H0z\"/>"
            + "<path class=hatch d=\"M0 0h.12v1H0z\"/></pattern>"
            + "<path class=missed fill=\"url(#{}-hatch)\" d=\"{}\"/>",
        id,
        id,
        runs);
  }

  private Html coordinates() {
    Html labels = new Html();
    if (net.n() <= LABELLED_UP_TO) {
      for (Face face : CubeNet.FACES) {
        for (int index = 0; index < net.n() * net.n(); index++) {
          Cell cell = net.cell(face, index / net.n(), index % net.n());
          Point at = net.place(cell);
          labels.add("<text class=place x={} y={}>{}</text>", at.x(), at.y(), cell);
        }
      }
    }
    return Html.of("<g transform=\"translate(-.92 -.58)\">{}</g>", labels);
  }

  private Html strokes() {
    PathStrokes legal = new PathStrokes(net);
    trace(legal, 1, path.legal());
    PathStrokes rest = legal.continued();
    trace(rest, path.legal() + 1, path.cells().size());
    return rest.group("after").add(legal.group("legal"));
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

  private Html illegalStep() {
    if (path.legal() == net.cells()) {
      return new Html();
    }
    Point from = focus();
    Point at = fault();
    return Html.of(
        "<path class=illegal d=\"M{}L{}\"/><g transform=\"translate({})\">"
            + "<circle class=ring r=\"{}\"/><circle class=fault r=\".62\"/>"
            + "<path class=cross d=\"M-.26-.26l.52.52m0-.52l-.52.52\"/></g>",
        from,
        at,
        at,
        net.n() / 6.0);
  }

  /** On a large cube a cell is a few pixels, so a ring that grows with the cube points it out. */
  private Html endpoint(Cell cell, String mark) {
    Point at = net.place(cell);
    Html html = Html.of("<g transform=\"translate({})\">", at);
    if (net.n() > 8) {
      html.add(
          "<g transform=\"scale({})\"><circle class=halo r=\"1\"/>"
              + "<text class=halo-name y=-1.9>{}</text></g>",
          net.n() / 12.0,
          cell.equals(trip.start()) ? "start" : "end");
    }
    boolean underFault = path.legal() < net.cells() && at.equals(fault());
    html.add(underFault ? "<g transform=\"translate(.62 .62) scale(.6)\">" : "<g>");
    return html.add(mark).add("</g></g>");
  }
}
