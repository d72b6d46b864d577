package casestream.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedRegistryTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @TempDir Path folder;
  private EmbeddedRegistry registry;

  @BeforeEach
  void start() throws IOException {
    registry =
        new EmbeddedRegistry(folder.resolve("schemas.json"), InetAddress.getByName("127.0.0.1"), 0);
  }

  @AfterEach
  void stop() {
    registry.close();
  }

  private JsonNode ask(int status, String path, String schema) throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + registry.port() + path));
    if (schema != null) {
      request.POST(
          HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(Map.of("schema", schema))));
    }
    HttpResponse<String> reply = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
    return JSON.readTree(reply.body());
  }

  private int register(String subject, String schema) throws Exception {
    return ask(200, "/subjects/" + subject + "/versions?normalize=False", schema).get("id").asInt();
  }

  @Test
  void aSchemaKeepsItsIdAcrossSubjectsLayoutsAndRestarts() throws Exception {
    int first = register("a", "\"int\"");
    int second = register("a", "\"long\"");
    stop();
    start();

    assertThat(second).isNotEqualTo(first);
    assertThat(register("b", "{ \"type\": \"int\" }")).isEqualTo(first);
    assertThat(register("c", "\"string\"")).isNotIn(first, second);
    assertThat(ask(200, "/schemas/ids/" + second, null).get("schema").asText())
        .isEqualTo("\"long\"");
    assertThat(ask(200, "/subjects/a/versions/latest", null).get("id").asInt()).isEqualTo(second);
    assertThat(ask(200, "/subjects/a", "\"int\"").get("version").asInt()).isOne();
    assertThat(ask(200, "/subjects/a/versions", null)).hasToString("[1,2]");
    assertThat(ask(200, "/subjects", null)).hasToString("[\"a\",\"b\",\"c\"]");
  }

  @Test
  void refusesWithConfluentsCodes() throws Exception {
    register("a", "\"long\"");

    assertThat(ask(404, "/schemas/ids/7", null).get("error_code").asInt()).isEqualTo(40403);
    assertThat(ask(404, "/subjects/z/versions/latest", null).get("error_code").asInt())
        .isEqualTo(40401);
    assertThat(ask(404, "/subjects/a/versions/2", null).get("error_code").asInt()).isEqualTo(40402);
    assertThat(ask(404, "/subjects/a", "\"string\"").get("error_code").asInt()).isEqualTo(40403);
    for (String invalid : new String[] {"{", "\"nothing\"", ""}) {
      assertThat(ask(422, "/subjects/a/versions", invalid).get("error_code").asInt())
          .isEqualTo(42201);
    }
    ask(409, "/subjects/a/versions", "\"string\"");
    ask(404, "/associations/resources/-/casestream.cases", null);
  }
}
