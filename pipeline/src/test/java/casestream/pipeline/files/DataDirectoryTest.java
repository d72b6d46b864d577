package casestream.pipeline.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataDirectoryTest {
  @Test
  void aRunThatFollowsAZeroFilledLineIsStillTheLast(@TempDir Path temp) throws IOException {
    Files.writeString(temp.resolve("history"), "first\n\0\0\0\0\0\0\0");
    DataDirectory directory = DataDirectory.open(temp);

    directory.remember("third", "/work");

    assertThat(directory.history()).containsExactly("first", "third");
  }
}
