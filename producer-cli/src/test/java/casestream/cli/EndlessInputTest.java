package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.commands.Commands;
import casestream.cli.output.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that never ends is refused, and before any broker starts. */
class EndlessInputTest {
  @TempDir Path temp;

  /** Repeats a text, and fails a command that reads far past the limit. */
  private static final class Endless extends InputStream {
    private final byte[] block;
    private long given;

    Endless(String text) {
      block = text.repeat(4096).getBytes(UTF_8);
    }

    @Override
    public int read() {
      return block[(int) (given++ % block.length)];
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (given > 300 << 20) {
        throw new IOException("read past the limit");
      }
      int from = (int) (given % block.length);
      int count = Math.min(length, block.length - from);
      System.arraycopy(block, from, bytes, offset, count);
      given += count;
      return count;
    }
  }

  @BeforeEach
  void writeTheOtherFiles() throws IOException {
    InProcess.write(temp.resolve("a.in"), "1 2");
    InProcess.write(temp.resolve("a.spec"), "n\n\n1 <= n <= 9\n");
  }

  /** In the command, {@code @} is the test's folder. */
  private CommandResult withEndless(String text, String command) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new Endless(text), OutputStream.nullOutputStream(), err, false);
    int exit = Commands.execute(terminal, command.replace("@", temp.toString()).split(" "));
    return new CommandResult(exit, "", err.toString(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve",
        "check @/a.in -",
        "run - --data-dir @/data",
        "validate - --spec @/a.spec --data-dir @/data"
      })
  void aPipeIsRefusedAtTheLimit(String command) {
    withEndless("1\n", command).exits(2).says("stdin goes on past 256 MiB");
  }

  @Test
  void aDeviceIsRefusedAtTheLimit() {
    withEndless("1\n", "solve /dev/zero").exits(2).says("/dev/zero goes on past 256 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {" \n", "\u00a0", "#", "# note\n"})
  void aStreamOfBlanksOrCommentsIsRefusedAtTheLimit(String text) {
    withEndless(text, "solve --problem maze-runner")
        .exits(2)
        .says("stdin:1: ", "more than 256 MiB of blanks and comments");
  }

  @Test
  void endlessSettingsAreRefused() throws IOException {
    withEndless("1\n", "runs --command-config /dev/zero --data-dir @/data")
        .exits(2)
        .says("/dev/zero: a properties file may have at most 1 MiB");

    Files.createSymbolicLink(temp.resolve("problem.yaml"), Path.of("/dev/zero"));
    withEndless("1\n", "judge @ cat --data-dir @/data")
        .exits(2)
        .says("problem.yaml: not a regular file");
  }

  @Test
  void aLinkToADeviceInAFolderIsRefusedUnread() throws IOException {
    Files.createSymbolicLink(temp.resolve("1.in"), Path.of("/dev/zero"));

    withEndless("1\n", "validate @ --spec @/a.spec --data-dir @/data")
        .exits(2)
        .says("1.in: not a regular file");
  }
}
