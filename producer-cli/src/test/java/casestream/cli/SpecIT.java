package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code stress} on the inputs of a spec, and without a reference. */
class SpecIT {
  private static final Path TREES = CliProcess.ROOT.resolve("examples/specs/longest-path");
  private static final String SUM = "awk 'NR == 2 { for (i = 1; i <= NF; i++) s += $i; print s }'";

  /** Leaves out every number from 40 up. */
  private static final String WRONG_SUM =
      "awk 'NR == 2 { for (i = 1; i <= NF; i++) if ($i < 40) s += $i; print s + 0 }'";

  private ServeProcess served;
  private Path spec;
  @TempDir Path temp;

  @BeforeEach
  void serve() throws IOException {
    served = ServeProcess.shared().forNewUser();
    spec = write(temp.resolve("input.spec"), "N\nA[N]\n1 <= N <= 300\n1 <= A <= 1000\n");
  }

  private CommandResult stress(String program, Object... more) {
    return served.run(
        "stress", List.of(program), "--spec", spec, "--json --seed 1 --out", temp, Words.of(more));
  }

  private static List<String> reference(String command) {
    return List.of("--reference", command);
  }

  private static Path failed(CommandResult ended, String file) throws IOException {
    return Path.of(ended.json().get("failures").get(0).get("dir").asText(), file);
  }

  @Test
  void aProgramAloneFindsItsFilesAndItsFailureIsShrunkAndDrawn() throws IOException {
    CommandResult ended =
        served
            .run(
                "stress",
                TREES.resolve("wrong.cpp"),
                "--json --seed 1 --shrink-seconds 100 --out",
                temp)
            .exits(1);

    ended.says("using --spec ", TREES.resolve("input.spec").toString(), "no further step fails");
    assertThat(failed(ended, "input.in")).content().startsWith("4\n").hasLineCount(4);
    assertThat(failed(ended, "picture.html")).content().contains("<svg");
  }

  @Test
  void aFailureIsMadeAgainByGenerateAndReplayedWithAFix() throws IOException {
    CommandResult ended = stress(WRONG_SUM, reference(SUM), "--count 80 --keep-going").exits(1);
    int number = ended.json().get("failures").get(0).get("cases").get(0).asInt();

    assertThat(failed(ended, "input.in")).hasContent("1\n40\n");
    assertThat(ended.json().get("compared").asInt()).isEqualTo(80);
    assertThat(failed(ended, "original.in"))
        .hasContent(InProcess.run("generate --seed 1 --spec", spec, "--case", number).out());
    for (String which : List.of("--threads 1", "--failed-only")) {
      served
          .run("replay", ended.run(), which, "--out", temp, List.of("--program", SUM))
          .succeeds()
          .prints("WA -> AC");
    }
  }

  @Test
  void aReferenceThatIsTooSlowOrNotTrustedLeavesTheCaseUnchecked() throws IOException {
    String slow =
        "read n; while [ $n -gt 99 ]; do :; done; tr ' ' + | xargs -I % sh -c 'echo $((%))'";

    CommandResult ended =
        stress(SUM, reference(slow), "--reference-seconds 0.3 --count 60").succeeds();
    assertThat(ended.json().get("compared").asInt()).isBetween(48, 59);
    ended.says("of 60 cases, with up to", "slowest input saved in");

    stress(SUM, reference(WRONG_SUM), List.of("--reference-where", "A < 40"), "--count 60")
        .succeeds()
        .says("the rest ran without the reference");
    stress(SUM, reference("exit 1"), "--count 60")
        .exits(3)
        .says("JE on case 1", "--reference-where");
  }

  @Test
  void withNoReferenceItHuntsCrashesAndSaysThatOutputsWereNotChecked() throws IOException {
    CommandResult passed = stress("cat", "--count 20").succeeds().says("outputs were not checked");
    JsonNode slowest = passed.json().get("slowest");

    assertThat(passed.json().get("compared").asInt()).isZero();
    assertThat(Path.of(slowest.get("file").asText()))
        .hasContent(
            InProcess.run("generate --seed 1 --spec", spec, "--case", slowest.get("case")).out());
    assertThat(failed(stress("awk 'NR == 1 && $1 > 70 { exit 1 }'").exits(1), "input.in"))
        .hasContent("71\n" + "1 ".repeat(70) + "1\n");
    served
        .run("stress cat --generator echo --count 5 --out", temp)
        .succeeds()
        .prints("outputs were not checked", "from seed");
  }

  @Test
  void aCheckerAloneChecksOutputs() throws IOException {
    Path checker = script(temp.resolve("same"), "cmp -s \"$1\" \"$2\"");

    assertThat(
            stress("cat", "--count 9 --checker", checker).succeeds().json().get("compared").asInt())
        .isEqualTo(9);
    stress("head -n 1", "--checker", checker).exits(1).says("WA on case 1");
  }

  @Test
  void aValidatorDropsInputsAndOneThatDropsAllIsAnError() throws IOException {
    Path even = script(temp.resolve("even"), "read n; [ $((n % 2)) = 0 ]");

    JsonNode result =
        stress("read n; [ $((n % 2)) = 0 ]", "--count 40 --validator", even)
            .succeeds()
            .says("the validator dropped")
            .json();

    assertThat(result.get("dropped").asInt())
        .isPositive()
        .isEqualTo(40 - result.get("cases").asInt());
    stress("cat", "--count 5 --validator false").exits(2).says("dropped 5 of 5 inputs");
  }

  @Test
  void aRunThatOnlyTimeBoundsEndsAndReadsBackTheSame() throws IOException {
    JsonNode first = stress("cat", "--seconds 1").succeeds().json();

    assertThat(served.run("resume last --json --out", temp).succeeds().json().get("cases"))
        .isEqualTo(first.get("cases"));
  }

  @Test
  void workersOfAPoolGetTheSpecWithTheTask() throws Exception {
    try (CliProcess worker = served.worker("specs", "--accept-programs")) {
      served.awaitWorkers("specs", 1);

      assertThat(failed(stress(WRONG_SUM, reference(SUM), "--pool specs").exits(1), "input.in"))
          .hasContent("1\n40\n");
      assertThat(worker.isAlive()).isTrue();
    }
  }

  @Test
  void anInterruptedRunResumesOnTheSameInputs() throws Exception {
    Path program =
        script(
            temp.resolve("gated"),
            "read n; [ $n -lt 4 ] || [ -e '%s/gate' ] || { touch '%1$s/waits'; sleep 100; }; [ $n -lt 300 ]"
                .formatted(temp));
    try (CliProcess stress =
        served.start("stress", program, "--spec", spec, "--seed 1 --time-limit 60 --out", temp)) {
      until("the program waits", () -> Files.exists(temp.resolve("waits")));
      stress.signal("TERM").end().exits(130);
    }
    Files.createFile(temp.resolve("gate"));

    served.run("resume last --shrink-seconds 0 --out", temp).exits(1).prints("RTE on case 49");
  }

  @Test
  void anInterruptedShrinkPrintsAndSavesTheBestSoFar() throws Exception {
    Path program =
        script(
            temp.resolve("stuck"),
            "read n; [ $n -lt 100 ] || exit 1; [ ! -e '%s'/*/failure-1/original.in ] || { touch '%1$s/waits'; sleep 100; }"
                .formatted(temp));
    try (CliProcess stress =
        served.start(
            "stress",
            program,
            "--spec",
            spec,
            "--seed 1 --time-limit 60 --shrink-seconds 100 --json --out",
            temp)) {
      until("a smaller input is tried", () -> Files.exists(temp.resolve("waits")));

      CommandResult ended = stress.signal("TERM").end().exits(130).says("until it was interrupted");

      assertThat(failed(ended, "original.in")).content().startsWith("300\n");
      assertThat(failed(ended, "input.in")).content().matches("1\\d\\d\n[\\d ]+\n");
    }
  }
}
