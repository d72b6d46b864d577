package casestream.cli;

import static casestream.cli.InProcess.run;
import static casestream.cli.InProcess.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests and outputs that start with a byte order mark. */
class ByteOrderMarksIT {
  private static final String MARK = Character.toString(0xFEFF);

  @TempDir Path temp;

  private Path marked(String name, String text, Charset charset) throws IOException {
    return Files.writeString(write(temp.resolve(name), ""), MARK + text, charset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void thePlainFoldersTestsAreConverted(Charset charset) throws IOException {
    String longText = "1234567\r\n".repeat(2_000);
    marked("input.in", "1 2\r\n", charset);
    write(temp.resolve("input.ans"), "1 2\n");
    write(temp.resolve("answer.in"), longText);
    marked("answer.ans", longText, charset);

    assertThat(ServeProcess.shared().run("judge", temp, "cat").succeeds().err())
        .doesNotContain("warning");
  }

  @Test
  void aPackagesTestsAreNamedAndUsedUnchanged() throws IOException {
    write(temp.resolve("problem.yaml"), "name: x\n");
    write(temp.resolve("data/secret/1.in"), "1\n");
    marked("data/secret/1.ans", "1\n", UTF_8);

    ServeProcess.shared()
        .run("judge", temp, "cat")
        .exits(1)
        .says("1.ans: starts with a UTF-8 byte order mark");
  }

  @Test
  void theInputsOfASolverAreNamedUpToTen() throws IOException {
    for (char name = 'a'; name <= 'l'; name++) {
      marked("in/" + name + ".in", "1\n", UTF_8);
    }

    ServeProcess.shared()
        .run("run", temp.resolve("in"), "--program cat --out", temp.resolve("out"))
        .succeeds()
        .says("a.in: starts with a UTF-8 byte order mark", "also starts 2 more files");
    assertThat(temp.resolve("out/a.out")).hasSameBinaryContentAs(temp.resolve("in/a.in"));
  }

  @Test
  void theInputsOfAValidatorAreNamed() throws IOException {
    Path input = marked("a.in", "1\n", Charset.forName("UTF-16LE"));

    run("validate", input, "--validator", write(temp.resolve("any.py"), ""), "--data-dir", temp)
        .succeeds()
        .says("a.in: starts with a UTF-16LE byte order mark");
  }

  @Test
  void aMarkedOutputIsWrongInItsFindingInItsPictureAndInCheck() throws IOException {
    Path program =
        write(temp.resolve("marks.py"), "open(1, 'wb').write(b'\\xef\\xbb\\xbfCase 1: 1\\n')\n");
    Path input = write(temp.resolve("one.in"), "1\n1\n");

    CommandResult shrunk =
        run(
            "shrink",
            program,
            input,
            "--problem aunt-zhang --json --out",
            temp,
            "--data-dir",
            temp);

    Path folder = Path.of(shrunk.exits(1).json().at("/failures/0/dir").asText());
    assertThat(folder.resolve("picture.html"))
        .content()
        .contains("✕ WA", "starts with a UTF-8 byte order mark")
        .doesNotContain("✓ AC");
    run("check", input, folder.resolve("actual.out"))
        .exits(1)
        .prints("WA: the output starts with a UTF-8 byte order mark", "it is right");
  }
}
