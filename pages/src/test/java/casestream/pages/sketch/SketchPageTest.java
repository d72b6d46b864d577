package casestream.pages.sketch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.VerdictCode;
import casestream.judge.run.Diagnosis;
import casestream.judge.run.Role;
import casestream.pipeline.verdicts.Finding;
import casestream.spec.sketch.Sketch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SketchPageTest {
  @TempDir Path folder;
  private String stderr = "";

  /** The page of a wrong answer whose fault is on line 2. */
  private String page(String reason, String expected, String actual, Sketch... sketches)
      throws IOException {
    Finding finding =
        new Finding(
            new Finding.Origin(
                Optional.empty(), Optional.empty(), "generated", List.of(1L), OptionalLong.empty()),
            VerdictCode.WA,
            new Diagnosis(Role.PROGRAM, 2, reason),
            Finding.Shrinking.NONE,
            folder);
    Files.writeString(finding.input(), "2 1\n1 2\n");
    Files.writeString(finding.expected(), expected);
    Files.writeString(finding.actual(), actual);
    Files.writeString(finding.stderr(), stderr);
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    SketchPage.write(finding, List.of(sketches), page);
    return page.toString(UTF_8);
  }

  @Test
  void showsTheVerdictTheSketchesAndTheTexts() throws IOException {
    Sketch grid = new Sketch.Grid("A, from line 3", List.of(List.of("#", ".")));
    assertThat(page("expected 5, found 6", "4\n5\n", "4\n6\n", Graphs.of(2, true, 1, 2), grid))
        .containsSubsequence(
            "✕ WA",
            "expected 5, found 6",
            "U V <small>2 vertices, 1 directed edge",
            "class=arrowhead",
            "A, from line 3 <small>1 row, 2 columns",
            "<th scope=col>1</th><th scope=col>2</th>",
            "<th scope=row>1</th><td class=wall>#</td>",
            "<h3>Input",
            "<h3>Expected output",
            "<h3>Actual output",
            "<mark data-line=2>6")
        .doesNotContain(" style=", "NaN");
  }

  @Test
  void showsStandardErrorUnlessItIsEmpty() throws IOException {
    assertThat(page("", "", "")).doesNotContain("Standard error");
    stderr = "IndexError: 7\n";
    assertThat(page("", "", "")).containsSubsequence("<h3>Standard error", "IndexError: 7");
  }

  @Test
  void leavesOutAnEmptyExpectedOutput() throws IOException {
    assertThat(page("rejected", "", "4\n")).contains("Actual output").doesNotContain("Expected");
  }

  @Test
  void drawsAnEmptyGraphAndAnEmptyGrid() throws IOException {
    assertThat(page("", "", "", Graphs.of(0, false), new Sketch.Grid("A", List.of())))
        .contains("0 vertices, 0 edges", "0 rows, 0 columns");
  }

  @Test
  void usersTextStaysText() throws IOException {
    String text = "<q>\"&\u001b";
    Sketch graph =
        new Sketch.Graph(text, 1, List.of(text), List.of(new Sketch.Edge(1, 1, text)), false);
    Sketch grid = new Sketch.Grid(text, List.of(List.of(text)));
    String page = page(text, text, text, graph, grid);
    assertThat(page).doesNotContain("<q>", "\u001b");
    // The reason, two listings, two titles, two labels and a cell.
    assertThat(page.split("&lt;q&gt;&quot;&amp;\\\\x1b", -1)).hasSize(8 + 1);
  }
}
