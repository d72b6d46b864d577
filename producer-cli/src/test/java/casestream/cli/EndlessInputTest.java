package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.commands.Commands;
import casestream.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
  void aLegalInputMayBeLongerThanTheLimit() {
    String line = "2" + " ".repeat(1 << 20) + "\n";
    List<InputStream> parts =
        new ArrayList<>(List.of(new ByteArrayInputStream("260\n".getBytes(UTF_8))));
    byte[] bytes = line.getBytes(UTF_8);
    IntStream.range(0, 260).forEach(n -> parts.add(new ByteArrayInputStream(bytes)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    InputStream pipe = new SequenceInputStream(Collections.enumeration(parts));

    int exit = Commands.execute(new Terminal(pipe, out, out, false), "solve");

    new CommandResult(exit, out.toString(UTF_8), "").succeeds().prints("Case 260: 1330");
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
