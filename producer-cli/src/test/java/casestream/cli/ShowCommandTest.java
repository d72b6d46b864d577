package casestream.cli;

import static casestream.cli.InProcess.generate;
import static casestream.cli.InProcess.run;
import static casestream.cli.InProcess.solve;
import static casestream.cli.InProcess.write;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShowCommandTest {
  private static final String TRIP = "2\n1 0 1\n3 4 3\n";
  @TempDir Path temp;

  private Path file(String name, String text) throws IOException {
    return write(temp.resolve(name), text);
  }

  private String show(Object... args) throws IOException {
    Path page = temp.resolve("pages/case.html");
    run("show", Words.of(args), "--out", page).succeeds();
    return Files.readString(page);
  }

  @Test
  void theFirstWrongCaseIsShownUnlessAnotherIsAskedFor() throws IOException {
    Path input = file("a.in", "3\n1\n2\n3\n");
    Path output = file("a.out", "Case 1: 1\r\nCase 2: 1331\r\nCase 3: 9505\r\n");
    assertThat(show(input)).contains("case 1 of 3").doesNotContain("✓ AC", "<figure");
    assertThat(show(input, output))
        .contains("case 2 of 3", "✕ WA", "Case 2: 1330", "<mark data-line=2>Case 2: 1331")
        .doesNotContain("Case 3");
    assertThat(show(input, output, "--case 3")).contains("✓ AC", "The first wrong case is 2.");
  }

  @Test
  void aWrongPathShowsItsFirstIllegalStepAndItsMissedCells() throws IOException {
    Path input = file("a.in", "1\n" + TRIP);
    List<String> lines = new ArrayList<>(solve(input).lines().toList());
    lines.subList(14, 17).clear();
    assertThat(show(input, Files.write(temp.resolve("a.out"), lines, UTF_16)))
        .contains(
            "cell 14: " + lines.get(13) + " → " + lines.get(14),
            "missed-count>3<",
            "<mark data-line=15>" + lines.get(14));
  }

  @Test
  void aCaseAfterADeniedPathIsStillFound() throws IOException {
    Path output = file("a.out", "-1\n" + solve(file("one.in", "1\n" + TRIP)));
    Path input = file("a.in", "2\n" + TRIP + TRIP);
    assertThat(show(input, output)).contains("missed-count>24<");
    assertThat(show(input, output, "--case 2")).contains("✓ AC").doesNotContain("First fault");
  }

  @Test
  void outputAfterTheLastAnswerIsShownWithIt() throws IOException {
    assertThat(show(file("a.in", "2\n1\n1\n"), file("a.out", "Case 1: 1\nCase 2: 1\ndebug\n")))
        .contains("case 2 of 2", "<mark data-line=3>debug");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1 ", "\0\1\2", "1 0 1\n", "9", "\n"})
  void aHugeOutputOfGarbageMakesASmallPage(String piece) throws IOException {
    Path input = file("a.in", "1\n50\n1 0 1\n1 100 1\n");
    assertThat(show(input, file("a.out", "1\n" + piece.repeat(500_000))))
        .contains("✕ WA", "First fault")
        .hasSizeLessThan(100_000);
  }

  @Test
  void aLongRelaxedGameSaysWhatIsLeftOut() throws IOException {
    StringBuilder maze = new StringBuilder("40 1 10000\n");
    for (int cell = 0; cell < 1600; cell++) {
      maze.append(cell == 0 || cell == 1599 ? "0 " : "1000000 ");
    }
    assertThat(show(file("a.in", maze + "\n1 1\n40 40\n"), "--problem maze-runner --relaxed"))
        .contains("are left out", "After 10,000 seconds")
        .hasSizeLessThan(800_000);
  }

  @Test
  void fileNamesAndOutputStayText() throws IOException {
    Path input = generate(temp.resolve("<img src=x>\u001b[2J.in"), "maze-runner", 1);
    assertThat(show(input, file("\"'><b>.out", "</script><img src=x>{}\u001b[31m")))
        .contains("&lt;img src=x&gt;\\x1b[2J.in", "&lt;/script&gt;", "&quot;&#39;&gt;&lt;b&gt;")
        .containsOnlyOnce("</script>")
        .doesNotContain("<img", "\u001b");
  }

  @Test
  void badUsageAndBadInputWriteNoPage() throws IOException {
    Path input = file("a.in", "2\n1\n2\n");
    Path page = temp.resolve("a.html");
    run("show", input, "--case 3 --out", page).exits(2).says("has 2 cases");
    run("show", input, "--case 0 --out", page).exits(2).says("no case 0");
    run("show", input, "--out", input).exits(2).says("would overwrite");
    run("show - - --out", page).exits(2).says("only one");
    run("show --problem aunt-zhang", file("b.in", "2\n1\nx\n"), "--out", page)
        .exits(2)
        .says("b.in:3:");
    assertThat(page).doesNotExist();
  }

  @Test
  void theShownInputIsAWholeInput() throws IOException {
    assertThat(show(file("a.in", "2\n5\n7\n"), "--case 2"))
        .contains("<span data-line=1>1\n</span><span data-line=2>7\n</span></pre>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFFCase 1: 1\n", "\uFEFFCase 1: 2\n", "Case 1: 1\n\u001a"})
  void whatAJudgeWouldRejectIsWrongInShowAndInCheck(String printed) throws IOException {
    Path input = file("a.in", "1\n1\n");
    Path output = file("a.out", printed);
    assertThat(show(input, output)).contains("✕ WA");
    run("check", input, output).exits(1).prints("WA: ");
  }
}
