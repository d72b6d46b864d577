package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.SerializationException;

/** The part of Confluent's registry API that a serde needs. */
final class RegistryClient {
  private final RegistryRequests requests;
  private final boolean autoRegister;
  private final Map<Integer, Schema> schemas = new ConcurrentHashMap<>();

  RegistryClient(RegistrySettings settings, RegistryWatcher watcher) {
    requests = new RegistryRequests(settings, watcher);
    autoRegister = settings.autoRegister;
  }

  /** The id of a schema under a subject, registered first unless the settings forbid it. */
  int idOf(String subject, Schema schema) {
    RegistryReply reply =
        requests.send(
            pathOf(subject) + (autoRegister ? "/versions" : ""),
            JsonNodeFactory.instance.objectNode().put("schema", schema.toString()));
    if (!autoRegister && reply.saysNotFound()) {
      throw new InvalidConfigurationException(
          "auto.register.schemas is false, and the subject %s does not have this release's %s"
              .formatted(subject, schema.getName()));
    }
    if (!reply.body().path("id").isInt()) {
      throw new InvalidConfigurationException(reply + " for the subject " + subject);
    }
    int id = reply.body().path("id").intValue();
    schemas.putIfAbsent(id, schema);
    return id;
  }

  /** The schema with this id, which is fetched only once. */
  Schema schemaOf(int id) {
    Schema schema = schemas.get(id);
    if (schema == null) {
      schema = fetch(id);
      schemas.put(id, schema);
    }
    return schema;
  }

  /**
   * Asks for the schema with this id. Throws {@link SerializationException}, which blames the
   * record, only if the registry itself answers that it has none, or gives one that is not Avro.
   */
  Schema fetch(int id) {
    JsonNode registered = get("/schemas/ids/" + id, "schema with id " + id);
    List<String> referenced = new ArrayList<>();
    collectReferences(registered, new HashSet<>(), referenced);
    try {
      Schema.Parser parser = new Schema.Parser();
      referenced.forEach(parser::parse);
      return parser.parse(registered.path("schema").textValue());
    } catch (RuntimeException | StackOverflowError e) {
      // Avro's parser throws several kinds, NullPointerException among them.
      throw new SerializationException("schema " + id + " is not a valid Avro schema: " + e, e);
    }
  }

  /** Adds each schema that {@code registered} refers to once, after those that it needs itself. */
  private void collectReferences(JsonNode registered, Set<String> seen, List<String> texts) {
    for (JsonNode reference : registered.path("references")) {
      String subject = reference.path("subject").asText();
      int version = reference.path("version").asInt();
      // Stored records outlive the deletion of a version.
      String path = pathOf(subject) + "/versions/" + version + "?deleted=true";
      if (seen.add(path)) {
        JsonNode target = get(path, "version " + version + " of the referenced subject " + subject);
        collectReferences(target, seen, texts);
        texts.add(target.path("schema").textValue());
      }
    }
  }

  private JsonNode get(String path, String what) {
    RegistryReply reply = requests.send(path, null);
    if (reply.saysNotFound()) {
      throw new SerializationException("the registry has no " + what);
    }
    if (!reply.body().path("schema").isTextual()) {
      throw new RegistryUnavailableException(reply.toString());
    }
    return reply.body();
  }

  private static String pathOf(String subject) {
    return "/subjects/" + URLEncoder.encode(subject, UTF_8).replace("+", "%20");
  }
}
