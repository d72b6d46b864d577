package casestream.cli;

import static casestream.cli.Examples.OWN;
import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code stress} and {@code run} on problems that casestream has never seen. */
class OwnProblemIT {
  private static ServeProcess served;
  @TempDir Path temp;

  @BeforeAll
  static void serve() throws IOException {
    served = ServeProcess.shared();
  }

  private CommandResult stress(Object... args) {
    return served.run("stress", Words.of(args), "--json --seed 1 --out", temp);
  }

  private static Path failed(CommandResult ended, String file) throws IOException {
    return Path.of(ended.json().get("failures").get(0).get("dir").asText(), file);
  }

  private static List<Object> example() {
    return List.of(
        OWN.resolve("wrong.cpp"),
        "--generator",
        OWN.resolve("generator.cpp"),
        "--reference",
        OWN.resolve("reference.cpp"));
  }

  @Test
  void aValidatorLetsAFailureShrink() throws IOException {
    CommandResult ended = stress(example(), "--validator", OWN.resolve("validator.cpp")).exits(1);

    assertThat(failed(ended, "input.in")).hasContent("1\n-1\n");
    ended.says("(seed 55)", "--seed 55 --count 1");
    served
        .run(
            "replay",
            ended.run(),
            "--failed-only --out",
            temp,
            "--program",
            OWN.resolve("right.cpp"))
        .succeeds()
        .prints("case 55: WA -> AC", "judged 1 case");
  }

  @Test
  void withoutOneTheSmallestGeneratedFailureIsKept() throws IOException {
    Path generator = script(temp.resolve("gen"), "seq $(( 20 - $1 % 17 ))");

    CommandResult ended =
        stress(List.of("head -n 5"), "--reference cat --shrink-seconds 2 --generator", generator)
            .exits(1);

    assertThat(Files.readAllLines(failed(ended, "original.in"))).hasSize(19);
    assertThat(failed(ended, "input.in")).hasContent("1\n2\n3\n4\n5\n6\n");
  }

  @Test
  void aGeneratorThatIgnoresItsSeedGetsAWarning() throws IOException {
    stress("cat --reference cat --count 20 --generator", script(temp.resolve("gen"), "echo 5"))
        .succeeds()
        .says("20 seeds gave only 1 distinct input");
  }

  @Test
  void aFailureThatItsSeedDoesNotReproduceGetsAWarning() throws IOException {
    String warning = "another input from the same seed";
    String failing = "false --reference cat --count 1 --generator";

    stress(failing, script(temp.resolve("gen"), "echo $$")).exits(1).says(warning);
    assertThat(stress(failing, "echo").exits(1).err()).doesNotContain(warning);
  }

  @Test
  void aFaultOfTheJuryIsNotBlamedOnTheProgramAndItsInputIsSaved() throws IOException {
    Path crash = script(temp.resolve("crash"), "exit 3");
    for (String jury : new String[] {"--reference", "--reference cat --checker"}) {
      CommandResult ended = stress("cat --generator echo --count 5", jury, crash).exits(3);

      assertThat(ended.json().get("verdicts")).hasToString("{\"JE\":1}");
      assertThat(failed(ended, "input.in")).hasContent("1\n");
    }
  }

  @Test
  void aReplayUsesStoredFailingInputsAndNoticesAGeneratorThatHasChanged() throws IOException {
    Path mood = write(temp.resolve("mood"), "old\n");
    Path generator = script(temp.resolve("gen"), "echo $1; cat '" + mood + "'");
    Path wrongOnThree = script(temp.resolve("p"), "sed s/^3/x/");
    String run =
        stress(
                wrongOnThree,
                "--reference cat --count 6 --keep-going --shrink-seconds 0 --generator",
                generator)
            .exits(1)
            .run();
    write(mood, "new\n");

    CommandResult replay =
        served.run("replay", run, "--json --shrink-seconds 0 --out", temp).exits(1);

    replay.says("the generator made 5 inputs differently");
    assertThat(failed(replay, "input.in")).hasContent("3\nold\n");
  }

  @Test
  void aFixIsCompiledLikeTheOriginalAndAReplayOfNothingDoesNotPass() throws IOException {
    Path program =
        write(temp.resolve("p.c"), "int main() {\n#ifdef CHECKED\nreturn 1;\n#endif\n}\n");
    String once = "--shrink-seconds 0 --generator echo --reference true --count 1";
    String run = stress(program, once, "--compiler-flags=-DCHECKED").exits(1).run();
    List<String> fix = Words.of("--json --shrink-seconds 0 --out", temp, "--program", program);

    served.run("replay", run, fix).exits(1).says("original's compiler flags: -DCHECKED");
    String passed = served.run("replay", run, "--compiler-flags=", fix).succeeds().run();

    served.run("replay", passed, "--failed-only").exits(2).says("has no failed cases");
    served.run("replay", run, "--compiler-flags=-g").exits(2).says("go with --program");
  }

  @Test
  void whatAFailedGeneratorPrintedIsNeverTakenForACase() throws IOException {
    CommandResult ended = stress("cat --generator yes --reference cat --count 1").exits(3);

    ended.says("the generator");
    assertThat(failed(ended, "input.in")).hasSize(64 << 10);
    served.run("replay", ended.run(), "--out", temp).exits(3).prints("the generator");
    served.run("replay", ended.run(), "--failed-only").exits(2).says("generator failed on case 1");
  }

  @Test
  void aReplayedFailureKeepsItsWholeOutput() throws IOException {
    Path talkative = script(temp.resolve("p"), "seq 100000");
    CommandResult first =
        stress(talkative, "--generator echo --reference cat --count 1 --shrink-seconds 0");

    CommandResult again =
        served.run("replay", first.run(), "--failed-only --json --out", temp).exits(1);

    assertThat(Files.readAllLines(failed(again, "actual.out"))).hasSize(100_000);
  }

  @Test
  void aSolverThatCannotStartIsNotFoundWrong() throws IOException {
    Path solver = write(script(temp.resolve("solver"), ""), "#!/dev\n"); // a folder
    served
        .run("run", write(temp.resolve("a.in"), "1"), "--program", solver, "--out", temp)
        .exits(3)
        .says("a.in: JE");
  }

  @Test
  void aSettersSolverGetsAndGivesEveryByteAndItsFailuresGetNoFile() throws IOException {
    byte[] noise = new byte[5 << 20];
    new Random(1).nextBytes(noise);
    noise[0] = 'n';
    write(temp.resolve("in/small.in"), "\ufeff1 \r\n# no comment");
    write(temp.resolve("in/empty.in"), "");
    write(temp.resolve("in/bad.in"), "bad");
    Files.write(temp.resolve("in/large.in"), noise);
    Path solver =
        script(
            temp.resolve("solver"),
            "f=$(mktemp); tee $f; [ $(wc -c < $f) != 3 ]; s=$?; rm $f; exit $s");

    JsonNode result =
        served
            .run(
                "run", temp.resolve("in"), "--json --program", solver, "--out", temp.resolve("out"))
            .exits(1)
            .says("bad.in: RTE")
            .json();

    assertThat(temp.resolve("out").toFile().list())
        .containsOnly("small.out", "empty.out", "large.out");
    for (String name : List.of("small", "empty", "large")) {
      assertThat(
              Files.mismatch(
                  temp.resolve("in/" + name + ".in"), temp.resolve("out/" + name + ".out")))
          .isEqualTo(-1);
    }
    served
        .run("replay", result.get("run").asText(), "--program cat --out", temp.resolve("again"))
        .succeeds()
        .prints("bad.in, case 1: RTE -> AC", "1 output changed");
    assertThat(Files.mismatch(temp.resolve("again/large.out"), temp.resolve("in/large.in")))
        .isEqualTo(-1);
  }

  @Test
  void aFileOverTheLimitIsRefusedAtOnce() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(temp.resolve("huge.in").toFile(), "rw")) {
      sparse.setLength((256L << 20) + 1);
    }
    served
        .run("run", temp.resolve("huge.in"), "--program cat --out", temp)
        .exits(2)
        .says("256 MiB");
  }
}
