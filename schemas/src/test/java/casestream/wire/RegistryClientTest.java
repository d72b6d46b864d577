package casestream.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.BlobPart;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SerializationException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistryClientTest {
  private static final String URL = "schema.registry.url";

  @AutoClose private final CannedRegistry registry = new CannedRegistry();
  private final RecordingWatcher watcher = new RecordingWatcher();

  private void register(Map<String, String> settings) {
    registry.serdes(settings, watcher).register("t", BlobPart.class);
  }

  private BlobPart read(Map<String, String> settings, String hex) {
    return registry
        .serdes(settings, watcher)
        .of(BlobPart.class)
        .deserializer()
        .deserialize("t", HexFormat.of().parseHex(hex));
  }

  /** The system accepts its connections, and nothing answers them. */
  private static ServerSocket silentServer() throws IOException {
    return new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
  }

  private static String urlOf(ServerSocket server) {
    return "http://127.0.0.1:" + server.getLocalPort();
  }

  @ParameterizedTest
  @ValueSource(ints = {408, 429, 500, 502, 503, 504})
  void retriesThreeTimesAndSaysWhy(int status) {
    registry.failures.addAll(List.of(status, status, status));

    register(Map.of());

    assertThat(registry.schemas).hasSize(1);
    assertThat(watcher.delays).hasSize(3).allMatch(cause -> cause.contains("answered " + status));
  }

  @ParameterizedTest
  @ValueSource(strings = {"max.retries", "schema.registry.max.retries"})
  void givesUpAfterTheRetriesThatAreSet(String name) {
    registry.failWith = 503;

    assertThatThrownBy(() -> register(Map.of(name, "5"))).isInstanceOf(RetriableException.class);
    assertThat(registry.requests).hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 403, 409, 422})
  void doesNotRepeatARefusedRequest(int status) {
    registry.failWith = status;

    assertThatThrownBy(() -> register(Map.of())).hasMessageContaining("answered " + status);
    assertThat(registry.requests).hasSize(1);
  }

  @Test
  void aLongPauseBetweenRetriesCanBeGivenUpOrCapped() {
    String forEver = Integer.toString(Integer.MAX_VALUE);
    registry.failures.addAll(List.of(503, 503));
    register(Map.of("retries.wait.ms", forEver, "retries.max.wait.ms", "1"));

    registry.failWith = 503;
    watcher.givesUp = true;
    assertThatThrownBy(
            () -> register(Map.of("retries.wait.ms", forEver, "retries.max.wait.ms", forEver)))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void namesTheSchemaThatItMayNotRegister() {
    registry.replies.put("/subjects/t-value", Map.of("error_code", 40403));

    assertThatThrownBy(() -> register(Map.of("auto.register.schemas", "false")))
        .hasMessageContainingAll("auto.register.schemas is false", "t-value", "BlobPart");
  }

  @Test
  void staysWithTheAddressThatAnswered() {
    try (CannedRegistry down = new CannedRegistry()) {
      down.failWith = 503;
      AvroSerdes serdes = registry.serdes(Map.of(URL, down.url() + "," + registry.url()));
      serdes.register("a", BlobPart.class);
      serdes.register("b", BlobPart.class);

      assertThat(down.requests).hasSize(1);
      assertThat(registry.requests).hasSize(2);
    }
  }

  @Test
  void aTimeOutIsCalledSlowAndNamesItsSetting() throws IOException {
    try (ServerSocket silent = silentServer()) {
      assertThatThrownBy(() -> register(Map.of(URL, urlOf(silent), "http.read.timeout.ms", "50")))
          .isInstanceOf(RetriableException.class)
          .hasMessageEndingWith("is too slow: no answer within 50 ms (http.read.timeout.ms)");
    }
  }

  @Test
  void aLongWaitIsReportedAndGivingItUpDoesNotBlameTheRecord() throws IOException {
    watcher.givesUp = true;
    try (ServerSocket silent = silentServer()) {
      assertThatThrownBy(() -> read(Map.of(URL, urlOf(silent)), "00000000010000"))
          .isInstanceOf(CancellationException.class);
      assertThat(watcher.delays)
          .containsExactly("the schema registry at " + urlOf(silent) + " is slow to answer");
    }
  }

  @Test
  void reachesAHostWithAnUnderscore() {
    register(Map.of(URL, registry.url().replace("127.0.0.1", "me:a+b%40c@schema_registry")));

    assertThat(registry.lastHeaders.getFirst("Host")).startsWith("schema_registry:");
    assertThat(registry.lastHeaders.getFirst("Authorization")).isEqualTo("Basic bWU6YStiQGM=");
  }

  @Test
  void goesThroughTheProxy() {
    try (CannedRegistry proxy = new CannedRegistry()) {
      register(Map.of("proxy.host", "127.0.0.1", "proxy.port", proxy.url().replaceAll(".*:", "")));

      assertThat(proxy.requests).hasSize(1);
      assertThat(registry.requests).isEmpty();
    }
  }

  private void serve(String path, String schema, String... references) {
    List<?> named =
        Stream.of(references).map(s -> Map.of("name", s, "subject", s, "version", 2)).toList();
    registry.replies.put(path, Map.of("schema", schema.replace('\'', '"'), "references", named));
  }

  /** Today's fields, after two that today's code skips. */
  private void serveBlobPartWithReferences() {
    String fields = "'fields':[{'name':'a','type':'x.Outer'},{'name':'b','type':'x.Inner'},";
    String blobPart = BlobPart.getClassSchema().toString().replace("'", "");
    serve("/schemas/ids/1", blobPart.replace("\"fields\":[", fields), "the outer", "inner");
    serve(
        "/subjects/the outer/versions/2",
        "{'type':'record','name':'x.Outer','fields':[{'name':'i','type':'x.Inner'}]}",
        "inner");
    serve("/subjects/inner/versions/2", "{'type':'fixed','name':'x.Inner','size':1}");
  }

  @Test
  void resolvesReferencesOfReferencesAndFetchesEachOnce() {
    serveBlobPartWithReferences();

    assertThat(read(Map.of(), "0000000001" + "aa" + "bb" + "06" + "040708"))
        .isEqualTo(new BlobPart(3, ByteBuffer.wrap(new byte[] {7, 8})));
    assertThat(registry.requests).hasSize(3);
  }

  @Test
  void anOutageAtAReferenceIsAnOutage() {
    serveBlobPartWithReferences();
    registry.failures.addAll(List.of(0, 503));

    assertThatThrownBy(() -> read(Map.of("max.retries", "0"), "0000000001"))
        .isInstanceOf(RetriableException.class);
  }

  @Test
  void blamesTheRecordForASchemaThatCannotBeUsed() {
    serve("/schemas/ids/1", "'x.Gone'", "gone");
    serve("/schemas/ids/2", "syntax = 'proto3';");
    serve("/schemas/ids/3", "'x.Loop'", "loop");
    serve("/subjects/loop/versions/2", "'x.Loop'", "loop");

    assertThatThrownBy(() -> read(Map.of(), "0000000001"))
        .isInstanceOf(SerializationException.class)
        .hasMessage("the registry has no version 2 of the referenced subject gone");
    for (String header : List.of("0000000002", "0000000003")) {
      assertThatThrownBy(() -> read(Map.of(), header))
          .isInstanceOf(SerializationException.class)
          .hasMessageContaining("is not a valid Avro schema");
    }
  }
}
