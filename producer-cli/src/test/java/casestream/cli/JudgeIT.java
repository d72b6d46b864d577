package casestream.cli;

import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeIT {
  private static Served served;
  @TempDir Path temp;

  @BeforeAll
  static void serve() throws IOException {
    served = Served.shared();
  }

  private static List<String> verdicts(Ended ended) throws IOException {
    return ended.json().get("programs").findValuesAsText("verdict");
  }

  private Path legacyPackage(String yaml) throws IOException {
    write(temp.resolve("problem.yaml"), yaml);
    write(temp.resolve("data/secret/1.in"), "one\n");
    write(temp.resolve("data/secret/1.ans"), "one\n");
    write(temp.resolve("submissions/accepted/echo.py"), "print(input())\n");
    return temp;
  }

  @Test
  void everySubmissionOfTheExamplePackageGetsItsFoldersVerdict() throws IOException {
    Ended ended = served.run("judge --json", Launched.ROOT.resolve("examples/package")).succeeds();

    assertThat(verdicts(ended)).containsExactly("AC", "AC", "RTE", "TLE", "WA");
    for (JsonNode program : ended.json().get("programs")) {
      assertThat(program.get("expected")).isEqualTo(program.get("verdict"));
      assertThat(Path.of(program.get("path").asText())).exists();
    }
  }

  @Test
  void aLegacyPackageDerivesItsTimeLimitAndNamesWhatDiffersOrCannotRun() throws IOException {
    legacyPackage("validator_flags: case_sensitive\n");
    write(temp.resolve("submissions/accepted/shouts.py"), "print(input().upper())\n");
    write(temp.resolve("submissions/accepted/z.hs"), "main = interact id\n");
    write(temp.resolve("submissions/wrong_answer/broken.c"), "int main( {\n");

    Ended ended = served.run("judge --json", temp).exits(1);

    assertThat(verdicts(ended)).containsExactly("AC", "WA", "unsupported", "CE");
    ended.says(
        "from the slowest accepted submission",
        "z.hs",
        "AC (differs)",
        "shouts.py, on secret/1: WA");
    assertThat(verdicts(served.run("judge --json", temp, "cat").succeeds())).containsExactly("AC");
  }

  @Test
  void anInputThatItsValidatorRejectsIsNamed() throws IOException {
    legacyPackage("name: x\n");
    write(
        temp.resolve("input_validators/digits.py"),
        "import sys\nsys.exit(42 if input().isdigit() else 43)\n");
    served.run("judge", temp).exits(2).says("1.in", "digits.py rejects it");
  }

  @Test
  void aMissingCheckerAndAnInteractiveProblemAreNamed() throws IOException {
    served.run("judge", legacyPackage("validation: custom\n")).exits(2).says("output_validators");
    served
        .run("judge", legacyPackage("validation: custom interactive\n"))
        .exits(2)
        .says("interactive");
  }

  @Test
  void aPlainFolderIsComparedAsTheOptionsSay() throws IOException {
    Path tests = temp.resolve("tests");
    write(tests.resolve("a.in"), "");
    write(tests.resolve("a.out"), "1.0 yes\n");
    List<Path> programs =
        List.of(
            script(temp.resolve("crlf"), "printf '1.0 YES  \\r\\n'"),
            script(temp.resolve("close"), "echo 1.004 yes"),
            script(temp.resolve("nan"), "echo nan yes"));

    assertThat(verdicts(served.run("judge --json", tests, programs).exits(1)))
        .containsExactly("AC", "WA", "WA");
    assertThat(
            verdicts(
                served
                    .run("judge --json --float-tolerance 0.01 --case-sensitive", tests, programs)
                    .exits(1)))
        .containsExactly("WA", "AC", "WA");
    served.run("judge --float-tolerance much", tests, programs).exits(2).says("much");
  }
}
