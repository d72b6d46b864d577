package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HardenIT {
  private static final String DOUBLE = "echo $((2 * n))";

  @TempDir Path temp;
  private Path folder;
  private int count = 60;

  /** The problem is to double a number up to 30. Its only test is 1. */
  @BeforeEach
  void writeAPackage() throws IOException {
    folder = temp.resolve("p");
    JudgedFolder.of(folder, "limits: {time_limit: 0.2}").test("secret/1", "1", "2");
    program(
        "input_validators/valid",
        "case $n in ''|0*|*[!0-9]*) exit 43; esac; [ $n -le ${1:-30} ] && exit 42; exit 43");
    program("submissions/accepted/right", DOUBLE);
    write(folder.resolve("input.spec"), "N\n1 <= N <= 40\n");
  }

  private void program(String path, String script) throws IOException {
    write(folder.resolve(path + "/run"), "#!/bin/sh\nread n\n" + script + "\n");
  }

  private CommandResult harden(Object... options) throws IOException {
    return ServeProcess.shared()
        .run(
            "harden --json --seed 1 --count",
            count,
            folder,
            "--out",
            temp.resolve("out"),
            Words.of(options));
  }

  /** Each finding as its program, its verdict and its input. */
  private static List<String> findings(CommandResult ended) throws IOException {
    List<String> findings = new ArrayList<>();
    for (JsonNode finding : ended.json().get("findings")) {
      String input = Files.readString(Path.of(finding.get("dir").asText(), "input.in")).strip();
      findings.add(
          String.join(
              " ",
              finding.get("program").asText().replace("submissions/", ""),
              finding.get("verdict").asText(),
              input));
    }
    return findings;
  }

  @Test
  void findingsAreShrunkAndBecomeTestsOnlyWhenAsked() throws IOException {
    program("submissions/wrong_answer/small", "[ $n -lt 7 ] && " + DOUBLE + " || echo 0");
    program("submissions/run_time_error/crash", "[ $n -lt 7 ] && " + DOUBLE);
    program(
        "submissions/wrong_answer/only_if_illegal", "[ $n -le 30 ] && " + DOUBLE + " || echo 0");
    Map<String, String> before = GenerateIT.filesIn(folder);
    CommandResult found =
        harden()
            .exits(1)
            .says("wrong_answer/only_if_illegal is meant to be wrong, but no input failed it");
    assertThat(findings(found))
        .containsExactlyInAnyOrder("wrong_answer/small WA 7", "run_time_error/crash RTE 7");
    assertThat(found.json().get("dropped").asInt()).isPositive();
    assertThat(GenerateIT.filesIn(folder)).isEqualTo(before);

    PathUtils.delete(folder.resolve("submissions/wrong_answer/only_if_illegal"));
    harden("--write").exits(1).says("1 test added");
    CommandResult judged =
        new JudgedFolder(folder)
            .judge()
            .succeeds()
            .says("catches submissions/run_time_error/crash, submissions/wrong_answer/small");
    assertThat(judged.json().at("/tests/1/onlyCatches")).hasSize(2);
    assertThat(new JudgedFolder(folder).judge("--tests hardened*").err()).doesNotContain("catches");
    assertThat(judged.json().at("/unreachedBounds/0").asText())
        .contains("upper bound of N", "the nearest is 7");
    ServeProcess.shared().run("report", judged.run(), "--out", temp.resolve("r.html")).succeeds();
    assertThat(temp.resolve("r.html"))
        .content()
        .contains("Caught by no other test of this run", "1 &lt;= N &lt;= 40");
    assertThat(findings(harden().succeeds())).isEmpty();
  }

  @Test
  void theFirstAcceptedSubmissionIsNotTakenToBeRightAndADisputeIsNotWritten() throws IOException {
    program("submissions/accepted/a_subtle", "[ $n -lt 5 ] && " + DOUBLE + " || echo 0");
    program("submissions/wrong_answer/like_the_second", DOUBLE);
    Map<String, String> before = GenerateIT.filesIn(folder.resolve("data"));
    assertThat(findings(harden("--write").exits(1)))
        .containsExactly("accepted/a_subtle WA 5", "accepted/right WA 5");
    program("submissions/accepted/second", "echo $((n + n))");
    CommandResult found =
        harden("--write")
            .exits(1)
            .says(
                "answer of submissions/accepted/right, submissions/accepted/second:\n  10\n",
                "answer of submissions/accepted/a_subtle:\n  0\n",
                "in dispute");
    assertThat(findings(found)).containsExactly("accepted/a_subtle WA 5");
    assertThat(found.json().at("/findings/0/disputed").asBoolean()).isTrue();
    assertThat(GenerateIT.filesIn(folder.resolve("data"))).isEqualTo(before);
  }

  @Test
  void aCrashOfTheOneThatGivesTheAnswersIsItsOwnAndGetsTheOthersAnswer() throws IOException {
    program("submissions/accepted/a_crash", "[ $n -lt 5 ] && " + DOUBLE);
    assertThat(findings(harden("--write").exits(1))).containsExactly("accepted/a_crash RTE 5");
    assertThat(folder.resolve("data/secret/hardened-a_crash.ans")).hasContent("10");
  }

  @Test
  void aWrongAnswerSubmissionIsSoughtUntilItAnswersWrongly() throws IOException {
    program(
        "submissions/wrong_answer/both",
        "[ $n != 2 ] || exit 1; [ $n != 4 ] && " + DOUBLE + " || echo 0");
    assertThat(findings(harden("--generator echo --threads 1").exits(1)))
        .containsExactly("wrong_answer/both WA 4");
    program("submissions/wrong_answer/both", "[ $n -lt 3 ] && " + DOUBLE);
    harden("--write").exits(1).says("expects another verdict than RTE", "0 tests added");
  }

  @Test
  void aNewTestMustBeLegalInItsGroupAndInThoseThatIncludeIt() throws IOException {
    PathUtils.delete(folder.resolve("data"));
    new JudgedFolder(folder)
        .test("secret/g10/1", "1", "2")
        .file("data/secret/g10/test_group.yaml", "input_validator_args: ['20']");
    String yaml =
        "data: {secret: {data: {g1: {data: {a: {in: 2}}}, g2: {include: [g1], test_group.yaml: {input_validator_args: ['5']}}}}}";
    Path plan = write(folder.resolve("generators/generators.yaml"), yaml);
    program("submissions/wrong_answer/small", "[ $n -lt 7 ] && " + DOUBLE + " || echo 0");
    harden("--write --group g1")
        .exits(1)
        .says("secret/g2 would include the test, which is illegal there");
    harden("--write").exits(1).says("must be legal in secret/g10");
    assertThat(folder.resolve("data/secret/g10/hardened-small.in")).hasContent("7");
    assertThat(GenerateIT.filesIn(plan.getParent())).isEqualTo(Map.of("generators.yaml", yaml));
  }

  @Test
  void seededLinesKeepTheirGroupAndEachInputIsMadeOnceForAll() throws IOException {
    Files.delete(folder.resolve("input.spec"));
    harden().exits(2).says("give --spec or --generator");
    PathUtils.delete(folder.resolve("data"));
    Path made = temp.resolve("made");
    write(
        folder.resolve("generators/gen/run"),
        "#!/bin/sh\necho >> '" + made + "'\necho $(($2 % $1 + 1)) > testcase.in\n");
    String yaml =
        "# kept\ndata:\n  secret:\n    data:\n      few:\n        test_group.yaml: {input_validator_args: ['9']}\n        data:\n          - a: gen 20 {seed:2}  # kept\n%s      more: {data: {b: {in: 1}}}\n";
    write(folder.resolve("generators/generators.yaml"), yaml.formatted(""));
    program("submissions/wrong_answer/great", "[ $n -lt 8 ] && " + DOUBLE + " || echo 0");
    program("submissions/wrong_answer/illegal", "[ $n -lt 10 ] && " + DOUBLE + " || echo 0");
    ServeProcess.shared().run("generate", folder).succeeds();
    assertThat(findings(harden("--write --shrink-seconds 0").exits(1)))
        .containsExactly("wrong_answer/great WA 8");
    assertThat(made).hasSize(61);
    assertThat(folder.resolve("generators/generators.yaml"))
        .hasContent(
            yaml.formatted("          - hardened-great: {copy: hardened/hardened-great}\n"));
    assertThat(folder.resolve("data/secret/few/2-hardened-great.ans")).hasContent("16");
    ServeProcess.shared().run("generate", folder).succeeds().says("0 written");
  }

  @Test
  void anInputThatComesAgainIsNotJudgedAgain() throws IOException {
    Path judged = temp.resolve("judged");
    program("submissions/accepted/second", "[ $n != 3 ] || echo >> '" + judged + "'; " + DOUBLE);
    assertThat(
            harden("--no-sandbox --threads 1 --where N==3").succeeds().json().get("cases").asInt())
        .isEqualTo(count);
    assertThat(judged).hasSize(1);
  }

  @Test
  void aSearchThatCouldFindNothingIsRefused() throws IOException {
    harden("--where N>30").exits(2).says("none of 60 inputs could be used", "rejected the input");
    harden("--generator false").exits(2).says("some inputs are dropped, because the generator");
    harden("--group other").exits(2).says("must name one of these groups: secret");
    write(folder.resolve("data/secret/1.ans"), "answer: 2\n");
    program("output_validator", "grep -qx \"answer: $n\" \"$2\" && exit 42; exit 43");
    harden().exits(2).says("new inputs would have no answers");
  }

  @Test
  void theExampleGetsItsTellingTestsBack() throws IOException {
    folder = temp.resolve("example");
    FileUtils.copyDirectory(CliProcess.ROOT.resolve("examples/package").toFile(), folder.toFile());
    PathUtils.delete(folder.resolve("submissions/run_time_error"));
    PathUtils.delete(folder.resolve("submissions/accepted/closest_pair.py"));
    Path plan = folder.resolve("generators/generators.yaml");
    write(plan, Files.readString(plan).replaceAll(".*(02-square|03-prime).*\n", ""));
    ServeProcess.shared().run("generate", folder).succeeds();
    count = 200;
    harden("--write --shrink-seconds 0").exits(1).says("2 tests added");
    new JudgedFolder(folder).judge().succeeds();
  }

  @Test
  void anInteractiveProblemIsHardenedByItsInteractor() throws IOException {
    write(
        folder.resolve("problem.yaml"),
        "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 1}\n");
    write(
        folder.resolve("output_validator/run"),
        "#!/bin/sh\nread n < \"$1\"; echo $n; read m; [ \"$m\" = $((2 * n)) ] && exit 42; exit 43\n");
    program("submissions/wrong_answer/small", "[ $n -lt 7 ] && " + DOUBLE + " || echo 0");
    assertThat(findings(harden("--write").exits(1))).containsExactly("wrong_answer/small WA 7");
    assertThat(folder.resolve("data/secret/hardened-small.ans")).isEmptyFile();
  }
}
