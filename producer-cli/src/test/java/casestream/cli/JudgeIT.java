package casestream.cli;

import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeIT {
  private static ServeProcess served;
  @TempDir Path temp;

  @BeforeAll
  static void serve() throws IOException {
    served = ServeProcess.shared();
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
    CommandResult ended =
        served.run("judge --json", CliProcess.ROOT.resolve("examples/package")).succeeds();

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
    write(temp.resolve("submissions/accepted/z.cob"), "STOP RUN.\n");
    write(temp.resolve("submissions/wrong_answer/broken.c"), "int main( {\n");

    CommandResult ended = served.run("judge --json", temp).exits(1);

    assertThat(verdicts(ended)).containsExactly("AC", "WA", "unsupported", "CE");
    ended.says(
        "s, from the",
        "z.cob",
        "AC (differs)",
        "shouts.py differs: accepted/ permits only AC, but secret/1 gets WA");
    assertThat(verdicts(served.run("judge --json", temp, "cat").succeeds())).containsExactly("AC");
  }

  @Test
  void aProgramIsNotTakenForTheSubmissionOfTheSameName(@TempDir Path elsewhere) throws Exception {
    legacyPackage("name: x\n");
    write(elsewhere.resolve("submissions/accepted/echo.py"), "print('wrong')\n");

    CommandResult ended =
        CliProcess.run(elsewhere, "judge --json", temp, "submissions/accepted/echo.py");

    assertThat(verdicts(ended.exits(1))).containsExactly("WA");
  }

  @Test
  void aModelThatFailsSetsNoTimeLimitAndTheRunIsNotResumedAsAStressRun() throws IOException {
    legacyPackage("name: x\n");
    write(temp.resolve("submissions/accepted/echo.py"), "raise SystemExit(1)\n");

    CommandResult ended = served.run("judge --json", temp, "cat").succeeds();

    ended.says("echo.py does not count toward the time limit: it gets RTE", "with 2.0 s");
    served.run("resume", ended.run()).exits(2).says("give its 'judge' command again");
  }

  @Test
  void includesReachTheJuryAndFlagsOnlyCAndCpp(@TempDir Path headers) throws IOException {
    legacyPackage("validation: custom\n");
    write(headers.resolve("codes.h"), "#define OK 42\n");
    String accepts = "#include <codes.h>\nint main() { return OK; }\n";
    write(temp.resolve("output_validators/any/any.c"), accepts);
    write(temp.resolve("input_validators/any.c"), accepts);
    write(temp.resolve("submissions/accepted/zero.c"), "int main() { return ZERO; }\n");
    write(
        temp.resolve("submissions/accepted/A.java"),
        "class A { public static void main(String[] a) {} }\n");

    CommandResult ended =
        served.run("judge --json --compiler-flags=-DZERO=0 --include", headers, temp);

    assertThat(verdicts(ended.succeeds())).containsExactly("AC", "AC", "AC");
  }

  @Test
  void oneProgramThatDoesNotCompileKeepsNoOtherFromBeingJudged() throws IOException {
    Path broken = write(legacyPackage("name: x\n").resolve("broken.py"), "def f(:\n");

    CommandResult ended =
        served.run("judge --json", temp, broken, "cat").exits(2).says("broken.py");

    assertThat(verdicts(ended)).containsExactly("CE", "AC");
  }

  @Test
  void aValidatorOfTheOtherConventionIsToldWhichIsInForce() throws IOException {
    write(legacyPackage("name: x\n").resolve("input_validators/zero.py"), "");
    served.run("judge", temp).exits(2).says("ICPC convention is in force, which accepts with 42");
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
  void aMissingCheckerIsNamed() throws IOException {
    served.run("judge", legacyPackage("validation: custom\n")).exits(2).says("output_validators");
  }

  @Test
  void aPlainFolderIsComparedAsTheOptionsSay() throws IOException {
    Path tests = temp.resolve("tests");
    write(tests.resolve("a.in"), "");
    write(tests.resolve("stray.out"), "");
    write(tests.resolve("a.out"), "1.0 yes\n");
    List<Path> programs =
        List.of(
            script(temp.resolve("crlf"), "printf '1.0 YES  \\r\\n'"),
            script(temp.resolve("close"), "echo 1.004 yes"),
            script(temp.resolve("nan"), "echo nan yes"));

    assertThat(
            verdicts(
                served.run("judge --json", tests, programs).exits(1).says("stray.out: ignored")))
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
