package casestream.pipeline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @Test
  void aWriteThatFailsHalfwayNamesTheCauseAndLeavesTheOlderFileAlone(@TempDir Path folder)
      throws IOException {
    Path target = Files.writeString(folder.resolve("a.out"), "older");

    assertThatThrownBy(
            () ->
                OutputFile.write(
                    target,
                    out -> {
                      out.write(new byte[100]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessage("cannot write " + target + ": No space left on device");

    assertThat(folder.toFile().list()).containsExactly("a.out");
    assertThat(target).hasContent("older");
  }
}
