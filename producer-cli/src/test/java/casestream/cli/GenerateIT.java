package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateIT {

  @TempDir Path temp;
  private Path folder;
  private Path data;

  /** Each program is a script that notes its runs in a file of its own name. */
  @BeforeEach
  void writeAPackage() throws IOException {
    folder = temp.resolve("p");
    data = folder.resolve("data");
    write(
        folder.resolve("problem.yaml"),
        "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n");
    program("generators/gen", "echo $1");
    program(
        "input_validators/valid",
        "read n; [ \"$n\" -le \"${1:-100}\" ] && exit 42; echo too great; exit 43");
    program("submissions/accepted/sol", "read n; echo $((100 / n))");
  }

  private void program(String path, String script) throws IOException {
    write(
        folder.resolve(path + "/run"),
        "#!/bin/sh\necho >> '%s'\n%s\n"
            .formatted(temp.resolve(Path.of(path).getFileName()), script));
  }

  /** How often the generator, the validator and the solution ran since this was last asked. */
  private List<Integer> runs() throws IOException {
    List<Integer> runs = new ArrayList<>();
    for (String name : List.of("gen", "valid", "sol")) {
      runs.add((int) temp.resolve(name).toFile().length());
      Files.deleteIfExists(temp.resolve(name));
    }
    return runs;
  }

  private CommandResult generate(String secret, Object... options) throws IOException {
    write(folder.resolve("generators/generators.yaml"), "data: {secret: {data: " + secret + "}}\n");
    return ServeProcess.shared().run("generate --json", folder, Words.of(options));
  }

  /** The text of each file at any depth, but for the manifest. */
  static Map<String, String> filesIn(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (File file : FileUtils.listFiles(folder.toFile(), null, true)) {
      files.put(
          folder.relativize(file.toPath()).toString(), Files.readString(file.toPath()).strip());
    }
    files.keySet().removeIf(path -> path.endsWith(".casestream-generated"));
    return files;
  }

  @Test
  void theExampleBuildsItsOwnDataAndThenRunsNothing() throws IOException {
    Path example = CliProcess.ROOT.resolve("examples/package");
    Path copy = temp.resolve("example");
    FileUtils.copyDirectory(
        example.toFile(), copy.toFile(), file -> !file.getName().equals("data"));
    ServeProcess served = ServeProcess.shared();
    served.run("judge", copy).exits(2).says("run 'casestream generate'");
    assertThat(served.run("generate --json", copy).succeeds().json().get("generated").asInt())
        .isEqualTo(2);
    assertThat(filesIn(copy.resolve("data"))).isEqualTo(filesIn(example.resolve("data")));
    assertThat(copy.resolve("data/.casestream-generated"))
        .hasSameBinaryContentAs(example.resolve("data/.casestream-generated"));
    assertThat(
            served
                .run("generate --json", copy)
                .succeeds()
                .says("8 unchanged; no generator ran")
                .json()
                .has("run"))
        .isFalse();
  }

  @Test
  void onlyWhatAChangeTouchesRunsAgain() throws IOException {
    generate("[{a: gen 10}, {b: gen 20}]").succeeds();
    assertThat(runs()).containsExactly(2, 2, 2);
    generate("[{new: {in: 50}}, {a: gen 10}, {b: gen 20}]").succeeds().says("removed 2");
    assertThat(runs()).containsExactly(0, 1, 1);
    assertThat(filesIn(data.resolve("secret")))
        .isEqualTo(
            Map.of(
                "1-new.in",
                "50",
                "1-new.ans",
                "2",
                "2-a.in",
                "10",
                "2-a.ans",
                "10",
                "3-b.in",
                "20",
                "3-b.ans",
                "5"));
    program("submissions/accepted/sol", "echo 7");
    generate("[{a: gen 10}]").succeeds();
    assertThat(runs()).containsExactly(0, 0, 1);
    program("input_validators/valid", "exit 42");
    generate("[{a: gen 10}]").succeeds();
    assertThat(runs()).containsExactly(0, 1, 0);
    program("generators/gen", "echo 11");
    generate("[{a: gen 10}]").succeeds();
    assertThat(runs()).containsExactly(1, 1, 1);
    assertThat(filesIn(data)).isEqualTo(Map.of("secret/1-a.in", "11", "secret/1-a.ans", "7"));
    generate("[{a: gen 10}]", "--no-cache").succeeds().says("1 unchanged");
    assertThat(runs()).containsExactly(1, 1, 1);
  }

  @Test
  void aTestThatFailsIsNotWrittenAndStopsNoOther() throws IOException {
    generate("{great: gen 5}").succeeds();
    generate("{fine: gen 4, great: gen 101}")
        .exits(2)
        .says(
            "secret/great ('gen 101'): the validator valid rejected the input (exit code 43): too great");
    generate("{fine: gen 4, great: gen 5, zero: gen 0}")
        .exits(1)
        .says("secret/zero ('gen 0'): the solution", "gets RTE");
    program("generators/silent", "true");
    generate("{fine: gen 4, great: gen 5, none: silent}")
        .exits(3)
        .says("printed nothing, and wrote no testcase.in");
    generate("{fine: gen 4, great: gen 5, lone: {in: 1, solution: ~}}")
        .exits(2)
        .says("secret/lone: it has no answer");
    assertThat(filesIn(data.resolve("secret")))
        .isEqualTo(Map.of("fine.in", "4", "fine.ans", "25", "great.in", "5", "great.ans", "20"));
  }

  @Test
  void noOlderTestIsDeletedWhileOneThatMayBeItsSuccessorFails() throws IOException {
    generate("[{a: gen 5}]").succeeds();
    program("submissions/accepted/sol", "exit 1");
    generate("[{new: gen 4}, {a: gen 5}]").exits(1);
    assertThat(filesIn(data)).containsOnlyKeys("secret/1-a.in", "secret/1-a.ans");
  }

  @Test
  void settingsThatAGeneratorWritesApplyToItsOwnTest() throws IOException {
    program("generators/gen", "echo $1; echo 'args: [500]' > testcase.yaml");
    program("submissions/accepted/sol", "echo ${1:-none}");
    generate("{great: gen 200, small: gen 2}").succeeds();
    assertThat(filesIn(data))
        .containsEntry("secret/great.ans", "500")
        .containsEntry("secret/small.ans", "500");
    generate("{great: gen 200, small: gen 2}").succeeds().says("2 unchanged");
  }

  @Test
  void equalLinesOfAGeneratorThatIgnoresItsSeedGiveOneTestThatStays() throws IOException {
    program("generators/gen", "echo $(($$ % 99 + 1))");
    generate("{a: gen, b: gen}").succeeds();
    assertThat(data.resolve("secret/a.in")).hasSameBinaryContentAs(data.resolve("secret/b.in"));
    generate("{a: gen, b: gen}").succeeds().says("2 unchanged");
  }

  @Test
  void whatCannotBeBuiltRightIsNamed() throws IOException {
    write(data.resolve("secret/a.files/k.txt"), "3");
    write(data.resolve("secret/g"), "");
    write(data.resolve("secret/1-old/test_group.yaml"), "args: [1]");
    generate("{a: gen 5, g: {data: {b: gen 5}}}")
        .exits(2)
        .says(
            "has a .files folder",
            "secret/g is not a folder",
            "1-old/test_group.yaml applies to no test");
    write(data.resolve("secret/m.in"), "5");
    generate("{m: {copy: ../data/secret/m}}").exits(2).says("lies in data/");
    generate("{}").exits(2).says("describes no test");
  }

  @Test
  void aFileOfSomeoneElsesIsKeptUnlessForced() throws IOException {
    write(data.resolve("secret/a.ans"), "mine");
    write(data.resolve("secret/other.in"), "1");
    generate("{a: gen 10}")
        .exits(2)
        .says(
            "secret/a is not written",
            "--force",
            "kept 1 test that generators.yaml does not describe");
    assertThat(filesIn(data.resolve("secret"))).isEqualTo(Map.of("a.ans", "mine", "other.in", "1"));
    generate("{a: gen 10}", "--force").succeeds();
    assertThat(filesIn(data.resolve("secret")))
        .isEqualTo(Map.of("a.in", "10", "a.ans", "10", "other.in", "1"));
  }

  @Test
  void anIncludedTestIsALinkThatMustBeLegalInItsNewGroupToo() throws IOException {
    generate(
            "{all: {data: {a: gen 5, b: gen 50}}, small: {include: [all], test_group.yaml: {input_validator_args: ['9']}}}")
        .exits(2)
        .says("secret/small/b (a link to secret/all/b): the validator");
    assertThat(Files.readSymbolicLink(data.resolve("secret/small/a.in")))
        .hasToString("../all/a.in");
    assertThat(filesIn(data.resolve("secret/small")))
        .containsOnlyKeys("a.in", "a.ans", "test_group.yaml");
    assertThat(runs()).containsExactly(2, 4, 2);
    generate(
            "{all: {data: {a: gen 20}}, small: {include: [all], test_group.yaml: {input_validator_args: ['9']}}}")
        .exits(2);
    assertThat(filesIn(data.resolve("secret/small"))).containsOnlyKeys("test_group.yaml");
  }

  @Test
  void aGeneratorMayWriteItsFilesAndBeRetriedWithTheNextSeedOnAPool() throws Exception {
    // The seed of its line is 665901480.
    program(
        "generators/gen",
        "[ $(($2 % 7)) = 0 ] || exit 1; echo noise; echo 3 > $1.in; echo $2 > $1.ans");
    try (CliProcess worker = ServeProcess.shared().worker("generating", "--accept-programs")) {
      generate("{a: {generate: 'gen {name} {seed}', retries: 7}}", "--pool generating").succeeds();
      assertThat(worker.isAlive()).isTrue();
    }
    assertThat(filesIn(data)).isEqualTo(Map.of("secret/a.in", "3", "secret/a.ans", "665901481"));
    assertThat(runs()).containsExactly(2, 1, 0);
  }

  @Test
  void anInterruptedBuildKeepsItsWholeTests() throws Exception {
    program("generators/slow", "sleep 100");
    write(
        folder.resolve("generators/generators.yaml"),
        "data: {secret: {data: {a: gen 10, b: slow}}}");
    ServeProcess served = ServeProcess.shared().forNewUser();
    try (CliProcess building = served.start("generate", folder)) {
      CliProcess.until(
          "the first test",
          () ->
              Stream.of(Objects.requireNonNullElse(data.toFile().listFiles(), new File[0]))
                  .anyMatch(staging -> staging.isDirectory() && staging.list().length >= 2));
      building.signal("INT").end().exits(130).says("the same command builds the rest");
    }
    assertThat(filesIn(data)).containsOnlyKeys("secret/a.in", "secret/a.ans");
    served.run("replay last").exits(2).says("give its 'generate' command again");
  }

  @Test
  void runWritesAnsFilesAndNoneForAnIllegalInput() throws IOException {
    Path tests = temp.resolve("tests");
    write(tests.resolve("fine.in"), "4\n");
    write(tests.resolve("great.in"), "101\n");
    write(tests.resolve("odd.in"), "5\n");
    Path spec = write(temp.resolve("input.spec"), "N\n1 <= N <= 1000\nN != 5\n");
    ServeProcess served = ServeProcess.shared();
    String run =
        served
            .run(
                "run --json --ans --checker-style icpc",
                tests,
                "--out",
                tests,
                "--spec",
                spec,
                "--program",
                folder.resolve("submissions/accepted/sol"),
                "--validator",
                folder.resolve("input_validators/valid"))
            .exits(2)
            .says("great.in: the validator", "too great", "odd.in:1: N = 5")
            .run();
    assertThat(filesIn(tests))
        .containsOnlyKeys("fine.in", "great.in", "odd.in", "fine.ans")
        .containsEntry("fine.ans", "25");
    for (String command : List.of("collect", "resume", "replay")) {
      served.run(command, run, "--out", temp.resolve(command)).exits(2);
      assertThat(filesIn(temp.resolve(command))).isEqualTo(Map.of("fine.ans", "25"));
    }
  }
}
