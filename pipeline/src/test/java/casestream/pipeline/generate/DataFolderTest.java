package casestream.pipeline.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
  @TempDir Path root;

  /**
   * Writes tests whose answer is their input, from pairs of a name and a text, and deletes the
   * others.
   */
  private void write(String... namesAndTexts) throws IOException {
    try (DataFolder data = new DataFolder(root)) {
      Set<String> names = new HashSet<>();
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        names.add(namesAndTexts[i]);
        data.apply(data.prepare(test(data, namesAndTexts[i], namesAndTexts[i + 1])));
      }
      data.retain(names);
      data.record(Map.of());
    }
  }

  private static FileSet test(DataFolder data, String name, String text) throws IOException {
    FileSet.Entry entry =
        new FileSet.Entry(data.stage(out -> out.write(text.getBytes(UTF_8))), Optional.empty());
    return new FileSet(name, Map.of(name + ".in", entry, name + ".ans", entry));
  }

  @Test
  void aTestThatIsNoLongerWantedGoesWithItsEmptyFolders() throws IOException {
    write("secret/g/a", "1", "secret/b", "2");
    write("secret/b", "2");
    assertThat(root.resolve("secret").toFile().list()).containsExactlyInAnyOrder("b.in", "b.ans");
    assertThat(root.toFile().list()).containsExactlyInAnyOrder("secret", Manifest.NAME);
  }

  @Test
  void aTestThatWasChangedByHandIsNoLongerOursAndStaysWhole() throws IOException {
    write("secret/a", "1");
    Files.writeString(root.resolve("secret/a.ans"), "mine");
    try (DataFolder data = new DataFolder(root)) {
      assertThat(data.obstacleTo(test(data, "secret/a", "1")))
          .contains(root.resolve("secret/a.ans"));
    }
    write();
    write();
    assertThat(root.resolve("secret/a.in")).hasContent("1");
    assertThat(root.resolve("secret/a.ans")).hasContent("mine");
  }

  @Test
  void aManifestCannotNameAFileOutsideItsFolder(@TempDir Path other) throws IOException {
    Path outside = Files.writeString(other.resolve("a.in"), "1");
    String digest = Content.of(outside).digest();
    Files.writeString(
        root.resolve(Manifest.NAME),
        "file %s a %s\nfile %s a %2$s\n".formatted(root.relativize(outside), digest, outside));
    write();
    assertThat(outside).exists();
  }

  @Test
  void aWriteThatFailsLeavesNoInputBesideAnotherTestsAnswer() throws IOException {
    write("secret/a", "1");
    try (DataFolder data = new DataFolder(root)) {
      DataFolder.Change change = data.prepare(test(data, "secret/a", "2"));
      Files.delete(root.resolve("secret/a.ans"));
      Files.createDirectories(root.resolve("secret/a.ans/in-the-way"));
      assertThatThrownBy(() -> data.apply(change)).isInstanceOf(IOException.class);
    }
    assertThat(root.resolve("secret/a.in")).doesNotExist();
  }
}
