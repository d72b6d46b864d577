package casestream.wire;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serde;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each folder of {@code frozen} holds the schemas that one format version changed, and records that
 * it wrote, as Base64 lines with schema id 1. Add a folder when a schema changes, and never edit
 * one.
 */
class FrozenRecordsTest {
  static List<Path> schemas() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/frozen"))) {
      return files.filter(file -> file.toString().endsWith(".avsc")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("schemas")
  void todaysCodeReadsEveryStoredRecordAndLosesNothingOfIt(Path file) throws Exception {
    Schema frozen = new Schema.Parser().parse(file.toFile());
    List<String> records =
        Files.readAllLines(Path.of(file.toString().replace(".avsc", ".records")));
    try (CannedRegistry registry = new CannedRegistry()) {
      registry.schemas.add(frozen.toString());
      AvroSerdes serdes = registry.serdes();
      Class<? extends SpecificRecord> type =
          Class.forName(frozen.getFullName()).asSubclass(SpecificRecord.class);
      Schema today = SpecificData.get().getSchema(type);

      assertThat(
              SchemaCompatibility.checkReaderWriterCompatibility(today, frozen)
                  .getResult()
                  .getIncompatibilities())
          .isEmpty();
      assertThat(records).isNotEmpty();
      Serde<? extends SpecificRecord> serde = serdes.of(type);
      for (String line : records) {
        byte[] stored = Base64.getDecoder().decode(line);
        assertThat(asRelease(frozen, today, rewrite(serde, stored)))
            .isEqualTo(asRelease(frozen, frozen, stored));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {BlobPart.class, CaseBatch.class, ResultBatch.class, RunEvent.class})
  void todaysSchemaIsFrozen(Class<?> type) throws IOException {
    List<Schema> frozen = new ArrayList<>();
    for (Path file : schemas()) {
      frozen.add(new Schema.Parser().parse(file.toFile()));
    }
    assertThat(frozen).contains(SpecificData.get().getSchema(type));
  }

  @ParameterizedTest
  @MethodSource("schemas")
  void everyRecordKeepsTheConstructorThatItHad(Path file) throws Exception {
    Schema.Parser parser = new Schema.Parser();
    parser.parse(file.toFile());
    for (Schema type : parser.getTypes().values()) {
      if (type.getType() == Schema.Type.RECORD) {
        assertThat(Class.forName(type.getFullName()).getConstructors())
            .as(type.getName())
            .anyMatch(constructor -> constructor.getParameterCount() == type.getFields().size());
      }
    }
  }

  private static <T> byte[] rewrite(Serde<T> serde, byte[] stored) {
    return serde.serializer().serialize("t", serde.deserializer().deserialize("t", stored));
  }

  /** What that release sees in a record. */
  private static Object asRelease(Schema release, Schema writer, byte[] bytes) throws IOException {
    return new GenericDatumReader<>(writer, release)
        .read(null, DecoderFactory.get().binaryDecoder(bytes, 5, bytes.length - 5, null));
  }
}
