package casestream.pipeline.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartialFilesTest {
  private static final List<String> CONTAINER = List.of("unshare", "-rpf", "--mount-proc");

  @TempDir Path folder;

  /**
   * Sweeps, starts a file, and waits. A byte on stdin commits it, and the end of stdin kills it.
   */
  static final class Writer {
    private Writer() {}

    public static void main(String[] args) throws IOException {
      Path root = Path.of(args[0]);
      try (OutputFile file = OutputFolder.open(root).create(root.resolve("b.out")).orElseThrow()) {
        System.out.println();
        if (System.in.read() < 0) {
          Runtime.getRuntime().halt(0);
        }
        file.commit();
      }
    }
  }

  private static boolean containersWork() throws InterruptedException {
    List<String> command = new ArrayList<>(CONTAINER);
    command.add("true");
    try {
      return new ProcessBuilder(command).start().waitFor() == 0;
    } catch (IOException noUnshare) {
      return false;
    }
  }

  private Process startWriter(boolean inContainer) throws Exception {
    assumeTrue(!inContainer || containersWork());
    List<String> command = new ArrayList<>(inContainer ? CONTAINER : List.of());
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:-UsePerfData", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Writer.class.getName(), folder.toString()));
    Process writer =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    assertThat(writer.getInputStream().read()).isEqualTo('\n');
    return writer;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void twoProcessesLeaveEachOthersUnfinishedFilesAlone(boolean inContainer) throws Exception {
    try (OutputFile ours = new OutputFile(folder.resolve("a.out"))) {
      ours.stream().write("ours".getBytes(UTF_8));
      // Neither a sweep of its own nor the closing of the stream may cost a process its lock.
      PartialFiles.sweep(folder);
      ours.stream().close();
      Process other = startWriter(inContainer);
      try (var orders = other.getOutputStream()) {
        PartialFiles.sweep(folder);
        orders.write(1);
      }
      assertThat(other.waitFor()).isZero();
      ours.commit();
      assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.out", "b.out");
    }

    assertThat(folder.resolve("a.out")).hasContent("ours");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whatAKilledProcessLeftIsRemoved(boolean inContainer) throws Exception {
    Process other = startWriter(inContainer);
    other.getOutputStream().close();
    other.waitFor();
    assertThat(folder).isNotEmptyDirectory();

    PartialFiles.sweep(folder);

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFileOfAnEarlierReleaseIsRemovedOnlyOnceItIsADayOld() throws IOException {
    Path fresh = Files.createFile(folder.resolve(".casestream-999999999-1.part"));
    Path old = Files.createFile(folder.resolve(".casestream-1-2.part"));
    Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofHours(25))));

    PartialFiles.sweep(folder);

    assertThat(fresh).exists();
    assertThat(old).doesNotExist();
  }
}
