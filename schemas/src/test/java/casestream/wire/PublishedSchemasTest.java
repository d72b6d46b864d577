package casestream.wire;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.avro.specific.SpecificData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The sources refer to each other, so docs/schemas has each topic's schema in one piece. A file is
 * exactly the text that a command sends, because Apicurio finds a schema only by that.
 */
class PublishedSchemasTest {
  private static final String REWRITE =
      "mvn -pl schemas test -Dtest=PublishedSchemasTest -Dcasestream.rewriteSchemas=true";

  @ParameterizedTest
  @ValueSource(classes = {BlobPart.class, CaseBatch.class, ResultBatch.class, RunEvent.class})
  void thePublishedSchemaIsTodays(Class<?> type) throws IOException {
    Path file = Path.of("../docs/schemas", type.getSimpleName() + ".avsc");
    String today = SpecificData.get().getSchema(type).toString();
    if (Boolean.getBoolean("casestream.rewriteSchemas")) {
      Files.writeString(file, today);
    }

    assertThat(Files.readString(file))
        .withFailMessage("%s is out of date; run: %s", file, REWRITE)
        .isEqualTo(today);
  }
}
