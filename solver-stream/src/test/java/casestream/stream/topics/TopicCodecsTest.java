package casestream.stream.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.BlobPart;
import casestream.sandbox.Cancellation;
import casestream.wire.CannedRegistry;
import java.net.ConnectException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses a serde that reports an outage with the exceptions that Confluent's has for one. */
class TopicCodecsTest implements ClusterListener {
  private static final BlobPart PART = new BlobPart(3, ByteBuffer.wrap(new byte[] {7, 8}));
  private static final byte[] ENCODED = HexFormat.of().parseHex("000000000106040708");

  @AutoClose private final CannedRegistry registry = new CannedRegistry();
  private final List<String> waits = new ArrayList<>();

  /** For this many of the serde's next calls, the registry goes down just as the call begins. */
  private int outages;

  /** Whether the registry is back as soon as the first of those calls has failed. */
  private boolean firstOutageIsBrief;

  static List<KafkaException> outageReports() {
    return List.of(
        new SerializationException("Error retrieving Avro schema", new ConnectException()),
        new TimeoutException("503"),
        new AuthenticationException("401"),
        new AuthorizationException("403"));
  }

  /** An outage lasts until the user has been told of it. */
  @Override
  public void waiting(String message) {
    waits.add(message);
    registry.failWith = 0;
  }

  @Override
  public void warning(String message) {
    throw new AssertionError(message);
  }

  private TopicCodecs.Format<BlobPart> format(KafkaException report) {
    Serde<BlobPart> ours = registry.serdes().of(BlobPart.class);
    Serde<BlobPart> theirs =
        Serdes.serdeFrom(
            (topic, part) -> call(report, () -> ours.serializer().serialize(topic, part)),
            (topic, bytes) -> call(report, () -> ours.deserializer().deserialize(topic, bytes)));
    TopicCodecs codecs = new TopicCodecs(registry.serdes(), this, Cancellation.NEVER);
    return codecs.new Format<>(BlobPart.class, theirs);
  }

  private <R> R call(KafkaException report, Supplier<R> work) {
    if (outages > 0) {
      outages--;
      registry.failWith = 503;
    }
    try {
      return work.get();
    } catch (RetriableException e) {
      if (firstOutageIsBrief) {
        firstOutageIsBrief = false;
        registry.failWith = 0;
      }
      throw report;
    }
  }

  private BlobPart decode(KafkaException report, byte[] bytes) {
    registry.schemas.add(BlobPart.getClassSchema().toString());
    return format(report).decode("t", bytes);
  }

  @ParameterizedTest
  @MethodSource("outageReports")
  void decodingWaitsOutAnOutage(KafkaException report) {
    outages = 1;

    assertThat(decode(report, ENCODED)).isEqualTo(PART);
    assertThat(waits).singleElement().asString().startsWith("waiting for the registry: ");
  }

  @ParameterizedTest
  @MethodSource("outageReports")
  void encodingWaitsOutAnOutage(KafkaException report) {
    outages = 1;

    assertThat(format(report).encode("t", PART)).isEqualTo(ENCODED);
    assertThat(waits).hasSize(1);
  }

  @Test
  void aRegistryThatComesBackAndGoesAgainDoesNotCondemnARecord() {
    outages = 2;
    firstOutageIsBrief = true;

    assertThat(decode(outageReports().get(0), ENCODED)).isEqualTo(PART);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "7b7d", "0000000009", "000000000106", "00000000010604070809"})
  void aBadRecordIsRefusedWithoutWaiting(String hex) {
    assertThatThrownBy(() -> decode(outageReports().get(0), HexFormat.of().parseHex(hex)))
        .isInstanceOf(SerializationException.class)
        .hasMessageNotContaining("Error retrieving");
    assertThat(waits).isEmpty();
  }
}
