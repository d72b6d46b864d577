package casestream.cli.pages;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.number;

import casestream.problems.maze.Maze;
import casestream.problems.maze.MazeTrace;
import casestream.problems.text.OutputTokens;
import java.io.IOException;

/** A maze that the page's script plays second by second, beside the answer that it ends in. */
record MazePicture(Maze maze) implements Picture {
  @Override
  public Html draw(OutputTokens answer, boolean given, String id) throws IOException {
    MazeFrames frames = new MazeFrames(maze);
    return Html.of(
        """
        <figure class="picture maze" id={} data-size={} data-frames="{}"><div class=stage>
        <div class=controls><button data-go=first aria-label="Start">«</button>\
        <button data-go=back aria-label="Back">‹</button>\
        <input type=range min=0 value=0 autocomplete=off aria-label="Moment of the game">\
        <button data-go=on aria-label="Forward">›</button>\
        <button data-go=last aria-label="End">»</button></div>
        <div class=viewport><svg class=board role=img aria-label="The maze"></svg></div>
        <noscript>The maze is drawn by a script.</noscript></div>
        <figcaption><h3 data-shows=moment aria-live=polite></h3>
        <dl><dt>Steps<dd data-shows=steps><dt>Exit<dd data-shows=exit>\
        <dt>Square<dd data-shows=square><dt>Runners<dd data-shows=runners></dl>
        {}{}
        <ul class=legend><li><i class=is-wall>7</i>wall and its strength\
        <li><i class=is-runner>R</i>runner, or how many share a cell<li><i class=is-exit>E</i>exit\
        <li><i class=is-square></i>square about to turn clockwise\
        <li><i class=is-turned></i>square just turned</ul>
        <p class=note>The keys ← and → step through the game.</p></figcaption></figure>
        """,
        id,
        maze.size(),
        frames.json(),
        ending(frames.last(), answer, given),
        leftOut(frames));
  }

  private static Html ending(MazeTrace.State end, OutputTokens answer, boolean given)
      throws IOException {
    String[] names = {"Steps", "Exit row", "Exit column"};
    int[] expected = {end.steps(), end.board().exitRow(), end.board().exitColumn()};
    Html table =
        Html.of(
            "<table class=ending><tr><th>After {}<th class=n>Expected{}",
            count(end.second(), "second"),
            Html.of(given ? "<th class=n>Actual" : ""));
    for (int i = 0; i < names.length; i++) {
      table.add("<tr><td>{}<td class=n>{}", names[i], expected[i]);
      if (given) {
        long actual = answer.nextNumber();
        table.add(
            actual == expected[i] ? "<td class=n>{}" : "<td class=\"n differs\">✕ {}",
            actual == OutputTokens.NO_NUMBER ? "no number" : Long.toString(actual));
      }
    }
    return table.add("</table>");
  }

  private static Html leftOut(MazeFrames frames) {
    if (frames.keptSeconds() == frames.last().second()) {
      return new Html();
    }
    return Html.of(
        "<p class=note>To keep this page small, the states after second {} are left out, but for"
            + " the last. <code>casestream solve --trace</code> prints them all.</p>",
        number(frames.keptSeconds()));
  }
}
