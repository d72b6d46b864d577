package casestream.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.avro.ZhangCases;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Serde;

class AvroSerdesTest implements AutoCloseable {
  private final CannedRegistry registry = new CannedRegistry();
  private final Serde<CaseBatch> batches = registry.serdes().of(CaseBatch.class);

  private static CaseBatch batch(long sequence, List<Long> colours) {
    var slice = new FileSlice("미로/a.in", 0L, colours.size(), new FileEnd(7L, null));
    return new CaseBatch(
        "r", "aunt-zhang", sequence, 1, true, List.of(slice), new ZhangCases(colours), null);
  }

  private CaseBatch read(byte[] bytes) {
    return batches.deserializer().deserialize("t", bytes);
  }

  @Example
  void writesAZeroByteTheIdAndThenAvroBinary() {
    Serde<BlobPart> parts = registry.serdes().of(BlobPart.class);
    BlobPart part = new BlobPart(3, ByteBuffer.wrap(new byte[] {7, 8}));

    parts.serializer().serialize("blobs", part);
    byte[] bytes = parts.serializer().serialize("blobs", part);

    assertThat(HexFormat.of().formatHex(bytes)).isEqualTo("00" + "00000001" + "06" + "040708");
    assertThat(registry.requests).containsExactly("POST /subjects/blobs-value/versions");
    assertThat(registry.schemas.get(0)).doesNotContain("avro.java.string");
  }

  @Property(seed = "1", tries = 200)
  void readsWhatItWrote(@ForAll long sequence, @ForAll @Size(max = 50) List<Long> colours) {
    CaseBatch batch = batch(sequence, colours);
    assertThat(read(batches.serializer().serialize("t", batch))).isEqualTo(batch);
  }

  @Property(seed = "2", tries = 100)
  void refusesARecordThatIsCutShortOrHasMore(@ForAll @Size(max = 5) List<Long> colours) {
    byte[] whole = batches.serializer().serialize("t", batch(0, colours));
    for (int length = 0; length <= whole.length + 1; length += length == whole.length - 1 ? 2 : 1) {
      byte[] damaged = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> read(damaged)).isInstanceOf(SerializationException.class);
    }
  }

  @Property(seed = "3", tries = 500)
  void blamesTheRecordForNoise(@ForAll @Size(max = 40) byte[] noise) {
    byte[] header = Arrays.copyOf(batches.serializer().serialize("t", batch(0, List.of())), 5);
    byte[] bytes = ByteBuffer.allocate(5 + noise.length).put(header).put(noise).array();
    assertThatThrownBy(() -> read(bytes)).isInstanceOf(SerializationException.class);
  }

  @Example
  void allocatesNothingForAnAbsurdLength() {
    batches.serializer().serialize("t", batch(0, List.of()));
    // A run id that claims two thousand million bytes.
    assertThatThrownBy(() -> read(HexFormat.of().parseHex("0000000001" + "80d0acf30e")))
        .isInstanceOf(SerializationException.class);
  }

  @Example
  void refusesAnUnknownIdAndARecordOfAnotherType() {
    registry.schemas.add(BlobPart.getClassSchema().toString());
    assertThatThrownBy(() -> read(HexFormat.of().parseHex("00000000010000")))
        .hasMessage("schema 1 is casestream.avro.BlobPart, not casestream.avro.CaseBatch");
    assertThatThrownBy(() -> read(HexFormat.of().parseHex("00000000090000")))
        .isInstanceOf(SerializationException.class)
        .hasMessage("the registry has no schema with id 9");
  }

  @Example
  void neverBlamesTheRecordForTheRegistry() {
    for (int status : new int[] {200, 401, 404, 429, 500, 503}) {
      registry.failWith = status;
      assertThatThrownBy(() -> read(HexFormat.of().parseHex("000000000100")))
          .isInstanceOf(RetriableException.class);
    }
  }

  @Example
  void triesTheNextUrlAndOnlyLooksUpWhenItMayNotRegister() {
    try (CannedRegistry down = new CannedRegistry()) {
      down.failWith = 503;
      registry
          .serdes(
              Map.of(
                  "schema.registry.url",
                  down.url() + "," + registry.url(),
                  "auto.register.schemas",
                  "false"))
          .register("t", BlobPart.class);
    }
    assertThat(registry.requests).containsExactly("POST /subjects/t-value");
  }

  @Override
  public void close() {
    registry.close();
  }
}
