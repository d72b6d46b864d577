package casestream.cli;

import static casestream.cli.JudgedFolder.ECHO;
import static casestream.cli.JudgedFolder.each;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Interactive, scored, multi-pass and Polygon packages, and what a package adds to its programs.
 */
class PackageKindsIT {
  @TempDir Path temp;

  private static JudgedFolder example(String name) {
    return new JudgedFolder(CliProcess.ROOT.resolve("examples").resolve(name));
  }

  @Test
  void theInteractiveExampleHasNothingAmiss() throws IOException {
    CommandResult ended = example("interactive").judge("--strict").succeeds();

    assertThat(verdicts(ended)).containsExactly("AC", "TLE", "WA");
    assertThat(each("asExpected", ended)).containsOnly("true");
  }

  @Test
  void theScoredExampleShowsItsPointsByGroupInTheTableOnThePageAndInAReplay() throws IOException {
    Path sheet = temp.resolve("scores.csv");
    CommandResult ended = example("scored").judge("--csv", sheet).succeeds();

    assertThat(each("score", ended)).containsExactly("100", "20", "30");
    assertThat(ended.json().get("findings")).isEmpty();
    assertThat(ended.err())
        .containsPattern("SCORE/100 +1-small +2-coprime +3-any")
        .containsPattern("product.py +WA +30 +0 +30 +0 ");
    assertThat(Files.readAllLines(sheet).get(3))
        .startsWith("\"submissions/wrong_answer/product.py\",\"WA\",3,5,30,0.");

    Path page = temp.resolve("page.html");
    ServeProcess.shared().run("report", ended.run(), "--out", page);
    assertThat(Files.readString(page))
        .contains("data-label=\"2-coprime\">30<", "data-label=\"Score/100\">20<");
    assertThat(ServeProcess.shared().run("replay", ended.run()).out())
        .containsPattern("product.py +WA +30 +0 +30 +0 ");
  }

  @Test
  void aValidatorsScoreIsHeldAgainstTheExpectedOneAndTheFormatsRules() throws IOException {
    JudgedFolder draft =
        JudgedFolder.of(temp, "type: scoring\nlimits: {time_limit: 2}")
            .file(
                "output_validator/v.py",
                "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nsys.exit(42)\n")
            .file("submissions/some/a.py", "print(40)\n")
            .file("submissions/some/b.py", "print(101)\n")
            .file("submissions/submissions.yaml", "some: {score: 50}");

    CommandResult ended = draft.judge().exits(3);

    assertThat(verdicts(ended)).containsExactly("AC", "JE");
    ended.says(
        "a.py differs: submissions.yaml (some) requires the score 50, but it gets 40",
        "b.py cannot be scored: on secret/1, the output validator gave the score 101");
    draft.judge(temp.resolve("submissions/some/a.py")).exits(1).says("the best score is 100");
  }

  @Test
  void aSubmissionsFolderMayLinkToTheSourceOfAnother() throws IOException {
    JudgedFolder draft = JudgedFolder.of(temp).file("submissions/accepted/a.py", ECHO);
    Path folder = Files.createDirectory(temp.resolve("submissions/accepted/b"));
    Files.createSymbolicLink(folder.resolve("main.py"), Path.of("../a.py"));

    assertThat(verdicts(draft.judge().succeeds())).containsExactly("AC", "AC");
  }

  @Test
  void eachPassGetsTheInputThatTheValidatorWrote() throws IOException {
    CommandResult ended =
        JudgedFolder.of(temp, "type: multi-pass\nlimits: {time_limit: 2}")
            .file(
                "output_validator/v.py",
                """
            import sys
            given = open(sys.argv[1]).read().strip()
            if input() != given:
                sys.exit(43)
            if given == '1':
                open(sys.argv[3] + 'nextpass.in', 'w').write('2\\n')
            sys.exit(42)
            """)
            .file("submissions/accepted/a.py", ECHO)
            .file("submissions/wrong_answer/one.py", "print(1)\n")
            .judge()
            .succeeds();

    assertThat(verdicts(ended)).containsExactly("AC", "WA");
  }

  @Test
  void includedCodeConstantsArgumentsAndFilesReachTheSubmissions(@TempDir Path elsewhere)
      throws IOException {
    JudgedFolder draft =
        JudgedFolder.of(temp, "constants: {base: 100}\nlimits: {time_limit: 2}")
            .test("secret/1", "1", "123")
            .file("data/secret/1.yaml", "args: [20]")
            .file("data/secret/1.files/more", "3")
            .file(
                "include/python3/given.py",
                "import sys\nSUM = {{base}} + int(sys.argv[1]) + int(open('more').read())\n")
            .file("submissions/accepted/a.py", "import given\nprint(given.SUM + {{base}} - 100)\n");
    Path own =
        InProcess.write(
            elsewhere.resolve("own.py"),
            "import given\nprint(given.SUM if len('{{base}}') == 8 else 0)\n");

    assertThat(verdicts(draft.judge().succeeds())).containsExactly("AC");
    assertThat(verdicts(draft.judge(own).succeeds())).containsExactly("AC");
  }

  @Test
  void aPolygonPackageGetsItsMissingTestsAndAnswersMadeAgainWhenTheirMakersChange()
      throws IOException {
    JudgedFolder draft =
        new JudgedFolder(temp)
            .file(
                "problem.xml",
                """
            <problem><judging><testset name="tests">
              <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
              <input-path-pattern>tests/%02d</input-path-pattern>
              <answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests>
                <test points="10"/><test cmd="gen 2" points="30"/>
                <test cmd="gen 3 made" from-file="made" points="60"/>
              </tests>
            </testset></judging>
            <files><executables><executable><source path="gen.py"/></executable></executables></files>
            <assets>
              <checker><source path="check.py"/></checker>
              <validators><validator><source path="valid.py"/></validator></validators>
              <solutions>
                <solution tag="main"><source path="main.py"/></solution>
                <solution tag="wrong-answer"><source path="capped.py"/></solution>
              </solutions>
            </assets></problem>
            """)
            .file("tests/01", "1\r\n")
            .file(
                "gen.py",
                "from sys import argv\nprint(argv[1], file=open(argv[2], 'w') if argv[2:] else None)\n")
            .file(
                "check.py",
                "from sys import argv, exit\nexit(open(argv[2]).read() != open(argv[3]).read())\n")
            .file(
                "valid.py",
                "import sys\nsys.exit(sys.stdin.buffer.read() not in (b'1\\n', b'2\\n', b'3\\n'))\n")
            .file("main.py", ECHO)
            .file("capped.py", "print(min(2, int(input())))\n");

    assertThat(each("score", draft.judge().succeeds())).containsExactly("100", "40");
    assertThat(temp.resolve("tests/02")).doesNotExist();
    assertThat(each("score", draft.file("main.py", "print(2)\n").judge().succeeds()))
        .containsExactly("100", "90");
    draft
        .file("gen.py", "print(4)\nprint(3, file=open('made', 'w'))\n")
        .judge()
        .exits(2)
        .says("tests/02: valid.py rejects it");
  }
}
