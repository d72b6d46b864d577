package casestream.local;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.avro.specific.SpecificData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          / | {}
          /config | {"compatibilityLevel": "BACKWARD"}
          /config/a?defaultToGlobal=true | {"compatibilityLevel": "BACKWARD"}
          /mode | {"mode": "READWRITE"}
          /mode/a?defaultToGlobal=True | {"mode": "READWRITE"}
          /contexts | ["."]
          /schemas/types | ["AVRO"]
          /schemas?subjectPrefix=a&latestOnly=true | [{"subject": "a", "version": 2, "id": 2, "schema": "\\"long\\""}]
          /schemas?offset=2&limit=-1 | [{"subject": "b/c d", "version": 1, "id": 2, "schema": "\\"long\\""}]
          /schemas/ids/1/schema | "int"
          /schemas/ids/2/subjects | ["a", "b/c d"]
          /schemas/ids/2/versions | [{"subject": "a", "version": 2}, {"subject": "b/c d", "version": 1}]
          /subjects/ | ["a", "b/c d"]
          /subjects?subjectPrefix=%3A*%3A&deleted=true | ["a", "b/c d"]
          /subjects?subjectPrefix=b | ["b/c d"]
          /subjects?limit=1 | ["a"]
          /subjects?deletedOnly=true | []
          /subjects/b%2Fc%20d/versions | [1]
          /subjects/a/versions/latest/schema | "long"
          /subjects/a/versions/1/referencedby | []
          """)
  void answersTheRoutesThatRead(String path, String expected) throws Exception {
    register("a", "\"int\"");
    register("a", "\"long\"");
    register("b%2Fc%20d", "\"long\"");

    assertThat(ask(200, path, null)).isEqualTo(JSON.readTree(expected));
  }

  @Test
  void saysWhetherASchemaIsCompatibleWithoutRegisteringIt() throws Exception {
    register("a", "\"int\"");
    register("a", "\"long\"");
    String versions = "/compatibility/subjects/a/versions";

    assertThat(ask(200, versions, "\"double\"")).hasToString("{\"is_compatible\":true}");
    assertThat(ask(200, versions, "\"int\"")).hasToString("{\"is_compatible\":false}");
    assertThat(ask(200, versions + "/1", "\"int\"")).hasToString("{\"is_compatible\":true}");
    assertThat(ask(200, "/subjects/a/versions", null)).hasToString("[1,2]");
  }

  @ParameterizedTest
  @ValueSource(classes = {BlobPart.class, CaseBatch.class, ResultBatch.class, RunEvent.class})
  void aPublishedSchemaRegistersAsItStandsAndIsTheOneThatCommandsLookUp(Class<?> type)
      throws Exception {
    Path published = Path.of("../docs/schemas", type.getSimpleName() + ".avsc");
    int id = register("t-value", Files.readString(published));

    String ours = SpecificData.get().getSchema(type).toString();
    assertThat(ask(200, "/subjects/t-value", ours).get("id").asInt()).isEqualTo(id);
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
    assertThat(ask(404, "/schemas/ids/7/versions", null).get("error_code").asInt())
        .isEqualTo(40403);
    assertThat(ask(404, "/config/a", null).get("error_code").asInt()).isEqualTo(40408);
    assertThat(ask(404, "/mode/a", null).get("error_code").asInt()).isEqualTo(40409);
    ask(409, "/subjects/a/versions", "\"string\"");
    ask(404, "/associations/resources/-/casestream.cases", null);
  }
}
