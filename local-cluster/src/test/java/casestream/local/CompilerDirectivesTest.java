package casestream.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerDirectivesTest {
  @Test
  void theJvmTakesTheShippedFileUnderAPathWithASpaceAndAMissingOneDoesNoHarm(@TempDir Path temp)
      throws IOException {
    Path file = temp.resolve("with a space.json");
    assertThat(CompilerDirectives.add(file.toString())).isFalse();

    Files.copy(Path.of("../producer-cli/src/main/dist/lib/compiler.json"), file);
    assertThat(CompilerDirectives.add(file.toString())).isTrue();
  }
}
