package casestream.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.pipeline.messages.UnfinishedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a power cut can do to schemas.json. */
class SchemaStoreTest {
  private static final String INT = "\"int\"";
  private static final String LONG = "\"long\"";
  private static final String TEXT = "\"string\"";

  /** As every earlier release wrote it, with no copy. */
  private static final String TWO_SCHEMAS =
      """
      {"subjects":{"a":[1,2]},"schemas":["\\"int\\"","\\"long\\""]}""";

  @TempDir Path folder;
  private Path file;
  private Path copy;

  enum Damage {
    EMPTY,
    ZEROS,
    ZEROS_AT_THE_END,
    CUT_SHORT,
    MISSING;

    void to(Path file) throws IOException {
      byte[] whole = Files.readAllBytes(file);
      byte[] half = Arrays.copyOf(whole, whole.length / 2);
      switch (this) {
        case EMPTY -> Files.write(file, new byte[0]);
        case ZEROS -> Files.write(file, new byte[whole.length]);
        case ZEROS_AT_THE_END -> Files.write(file, Arrays.copyOf(half, whole.length));
        case CUT_SHORT -> Files.write(file, half);
        case MISSING -> Files.delete(file);
      }
    }
  }

  @BeforeEach
  void makeADirectoryOfAnEarlierRelease() throws IOException {
    file = Files.writeString(folder.resolve("schemas.json"), TWO_SCHEMAS);
    copy = folder.resolve("schemas.json.copy");
    segment("__cluster_metadata-0", "Kafka's own");
    segment("casestream.runs-0", "");
    segment("casestream.cases-0", "a record");
  }

  private Path segment(String partition, String content) throws IOException {
    Path logs = Files.createDirectories(folder.resolve("kafka").resolve(partition));
    return Files.writeString(logs.resolve("00000000000000000000.log"), content);
  }

  private SchemaStore open() throws IOException {
    return new SchemaStore(file);
  }

  private int register(String subject, String schema) throws IOException {
    return open().register(subject, schema).orElseThrow().id();
  }

  @ParameterizedTest
  @EnumSource
  void eitherFileIsRestoredFromTheOtherWithTheSameIds(Damage damage) throws IOException {
    assertThat(register("b", TEXT)).isEqualTo(3);

    for (Path damaged : new Path[] {file, copy, file}) {
      damage.to(damaged);
      SchemaStore store = open();

      assertThat(store.versions("a"))
          .containsExactly(
              new SchemaStore.Version("a", 1, 1, INT), new SchemaStore.Version("a", 2, 2, LONG));
      assertThat(store.byId(3)).contains(TEXT);
    }
  }

  @Test
  void openingADirectoryOfAnEarlierReleaseMakesTheCopy() throws IOException {
    open();
    assertThat(file).hasContent(TWO_SCHEMAS);
    Damage.ZEROS.to(file);

    assertThat(open().byId(2)).contains(LONG);
    assertThat(folder.resolve("schemas.json.damaged")).hasSize(TWO_SCHEMAS.length());
  }

  @Test
  void aFileThatFellBackToOlderContentRegainsItsNewestId() throws IOException {
    register("b", TEXT);
    Files.writeString(file, TWO_SCHEMAS);

    assertThat(open().byId(3)).contains(TEXT);
  }

  private void addAThirdSchemaAsAnEarlierReleaseDoes() throws IOException {
    open();
    Files.writeString(file, TWO_SCHEMAS.replace("\"]}", "\",\"\\\"bytes\\\"\"]}"));
  }

  @Test
  void aSchemaThatAnEarlierReleaseAddedIsKept() throws IOException {
    addAThirdSchemaAsAnEarlierReleaseDoes();
    open();
    Damage.EMPTY.to(file);

    assertThat(open().byId(3)).contains("\"bytes\"");
  }

  @Test
  void anIdThatTheCopyNeverSawIsNotGivenToAnotherSchema() throws IOException {
    addAThirdSchemaAsAnEarlierReleaseDoes();
    Damage.EMPTY.to(file);
    open();

    assertThat(register("b", TEXT)).isGreaterThan(3);
    assertThat(open().byId(3)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void withNoCopyItNamesTheFileAndAWayOnThatWorks(Damage damage) throws IOException {
    damage.to(file);
    Files.createDirectory(folder.resolve("kafka.old"));
    Path logs = folder.resolve("kafka");
    Path aside = folder.resolve("kafka.old2");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(this::open)
          .isInstanceOf(UnfinishedException.class)
          .hasMessageStartingWith(file + (damage == Damage.MISSING ? " is missing" : " is damaged"))
          .hasMessageEndingWith("mv " + logs + " " + aside);
    }
    Files.move(logs, aside);

    assertThat(register("b", TEXT)).isOne();
  }

  @Test
  void withNoStoredRecordItStartsAnew() throws IOException {
    segment("casestream.cases-0", "");
    Damage.ZEROS.to(file);

    assertThat(register("b", TEXT)).isOne();
  }
}
