package casestream.cli.pages;

import static casestream.cli.console.Quantities.number;

import casestream.cli.pages.CubeNet.Axis;
import casestream.cli.pages.CubeNet.Face;
import casestream.cli.pages.CubeNet.Point;
import casestream.problems.spiders.Cell;
import casestream.problems.spiders.Trip;
import casestream.problems.text.OutputTokens;
import java.io.IOException;
import java.util.List;

/** The unfolded cube with a path, beside its facts, its key and a close-up of its first fault. */
record CubePicture(Trip trip) implements Picture {
  private static final int MARGIN = 1;
  private static final int CLOSE_UP_REACH = 7;

  @Override
  public Html draw(OutputTokens answer, boolean given, String id) throws IOException {
    CubeNet net = new CubeNet(trip.n());
    PrintedPath path = PrintedPath.read(trip, answer);
    CubeDrawing drawing = new CubeDrawing(net, trip, path);
    boolean wrong = path.legal() < net.cells();
    int margin = MARGIN + trip.n() / 4;
    return Html.of(
        """
        <figure class="picture cube" data-n={} data-faces="{}"><div class=stage>
        <div class=controls><button data-zoom=0.5 aria-label="Zoom out">−</button>\
        <button data-zoom=2 aria-label="Zoom in">+</button><output></output></div>
        <div class=viewport tabindex=0><svg class=net viewBox="{} {} {} {}" role=img \
        aria-label="The unfolded cube with the path">{}</svg></div></div>
        <figcaption>{}{}{}{}</figcaption></figure>
        """,
        trip.n(),
        CubeNet.FACES.stream().map(CubePicture::layout).toList(),
        -margin,
        -margin,
        4 * net.side() + 2 * margin,
        3 * net.side() + 2 * margin,
        drawing.shapes(id),
        facts(net, path, given),
        wrong && trip.n() > 4 ? closeUps(drawing, id) : new Html(),
        legend(wrong),
        key(net));
  }

  /** An answer that denies there is a path is that one word. */
  @Override
  public long skip(OutputTokens answer, long words) throws IOException {
    return answer.nextNumber() == 1 ? 1 + Picture.advance(answer, words - 1) : 1;
  }

  /** For the script, which names the cell under the pointer. A far axis is 3 more. */
  private static List<Integer> layout(Face face) {
    return List.of(
        face.column(), face.row(), code(face.fixed()), code(face.right()), code(face.down()));
  }

  private static int code(Axis axis) {
    return axis.index() + (axis.far() ? 3 : 0);
  }

  private Html facts(CubeNet net, PrintedPath path, boolean given) {
    Html facts =
        Html.of(
            "<h3>{}</h3><dl><dt>Cube<dd>n = {}, {} cells<dt>Start<dd>{}<dt>End<dd>{}",
            given ? "The output's path" : "A right path",
            trip.n(),
            number(net.cells()),
            trip.start(),
            trip.end());
    if (path.legal() < net.cells()) {
      Cell from = path.at(path.legal() - 1);
      Cell to = path.at(path.legal());
      facts.add(
          "<dt>First fault<dd class=first-fault>cell {}: {}{}<dt>Missed cells<dd class=missed-count>{}",
          number(path.legal() + 1),
          from == null ? "" : from + " → ",
          to == null ? "missing, or no cell" : to,
          number(net.cells() - path.named().cardinality()));
    }
    return facts.add("</dl>");
  }

  /** One for each end of the illegal step, unless one holds both. */
  private static Html closeUps(CubeDrawing drawing, String id) {
    Point step = drawing.fault().minus(drawing.focus());
    boolean far = Math.max(Math.abs(step.x()), Math.abs(step.y())) >= CLOSE_UP_REACH;
    return Html.of(
        "<div class=close-ups>{}{}</div>",
        closeUp(drawing.focus(), id),
        far ? closeUp(drawing.fault(), id) : new Html());
  }

  private static Html closeUp(Point centre, String id) {
    return Html.of(
        "<svg class=close-up viewBox=\"{} {} {} {}\" role=img"
            + " aria-label=\"Close-up of the first fault\"><use href=\"#{}\"/></svg>",
        centre.x() - CLOSE_UP_REACH,
        centre.y() - CLOSE_UP_REACH,
        2 * CLOSE_UP_REACH,
        2 * CLOSE_UP_REACH,
        id);
  }

  private static Html legend(boolean wrong) {
    Html legend =
        Html.of(
            "<ul class=legend><li><i class=is-path></i>path, from S to E"
                + "<li><i class=is-arc></i>move over a cut edge"
                + "<li><i class=is-letter>a</i>goes on at the same letter");
    if (wrong) {
      legend.add(
          "<li><i class=is-fault>✕</i>first illegal step"
              + "<li><i class=is-after></i>the path after it"
              + "<li><i class=is-missed></i>missed cell");
    }
    return legend.add("</ul>");
  }

  private static Html key(CubeNet net) {
    Html key = Html.of("<svg class=key viewBox=\"-1 -1 202 92\" role=img aria-label=Faces>");
    for (Face face : CubeNet.FACES) {
      key.add(
          "<g transform=\"translate({} {})\"><rect width=50 height=\"30\"/>"
              + "<text x=25 y=15>{}</text></g>",
          50 * face.column(),
          30 * face.row(),
          net.name(face));
    }
    return key.add("</svg>");
  }
}
