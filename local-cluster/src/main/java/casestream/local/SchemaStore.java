package casestream.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaCompatibility.SchemaCompatibilityType;

/** The embedded registry's schemas. Stored records refer to their ids, so an id never changes. */
final class SchemaStore {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;

  /** The schema with id i is at index i - 1. */
  private List<String> schemas = new ArrayList<>();

  /** The ids of each subject's versions, oldest first. */
  private Map<String, List<Integer>> subjects = new TreeMap<>();

  /** One version of a subject. */
  record Version(String subject, int version, int id, String schema) {}

  SchemaStore(Path file) throws IOException {
    this.file = file;
    if (Files.exists(file)) {
      JsonNode saved = JSON.readTree(file.toFile());
      if (!saved.path("schemas").isArray()) {
        throw new IOException(file + " is damaged");
      }
      saved.path("schemas").forEach(schema -> schemas.add(schema.asText()));
      for (Map.Entry<String, JsonNode> subject : saved.path("subjects").properties()) {
        subjects.put(
            subject.getKey(), subject.getValue().valueStream().map(JsonNode::asInt).toList());
      }
    }
  }

  synchronized Optional<String> byId(int id) {
    return id < 1 || id > schemas.size() ? Optional.empty() : Optional.of(schemas.get(id - 1));
  }

  synchronized List<String> subjects() {
    return List.copyOf(subjects.keySet());
  }

  synchronized List<Version> versions(String subject) {
    List<Version> versions = new ArrayList<>();
    for (int id : subjects.getOrDefault(subject, List.of())) {
      versions.add(new Version(subject, versions.size() + 1, id, schemas.get(id - 1)));
    }
    return versions;
  }

  /** Finds a schema in a subject, however its JSON is laid out. */
  synchronized Optional<Version> find(String subject, String schema) {
    return findExactly(subject, schema).or(() -> findExactly(subject, parse(schema).toString()));
  }

  private Optional<Version> findExactly(String subject, String schema) {
    return versions(subject).stream().filter(v -> v.schema.equals(schema)).findFirst();
  }

  /** Adds a version, unless it cannot read what the subject's latest version wrote. */
  synchronized Optional<Version> register(String subject, String text) throws IOException {
    Optional<Version> known = find(subject, text);
    if (known.isPresent()) {
      return known;
    }
    Schema schema = parse(text);
    List<Integer> ids = new ArrayList<>(subjects.getOrDefault(subject, List.of()));
    if (!ids.isEmpty() && !canRead(schema, parse(schemas.get(ids.get(ids.size() - 1) - 1)))) {
      return Optional.empty();
    }
    List<String> nextSchemas = new ArrayList<>(schemas);
    if (!nextSchemas.contains(schema.toString())) {
      nextSchemas.add(schema.toString());
    }
    ids.add(nextSchemas.indexOf(schema.toString()) + 1);
    Map<String, List<Integer>> nextSubjects = new TreeMap<>(subjects);
    nextSubjects.put(subject, ids);
    // An id is handed out only once it is on disk.
    DurableFiles.replace(
        file, JSON.writeValueAsBytes(Map.of("schemas", nextSchemas, "subjects", nextSubjects)));
    schemas = nextSchemas;
    subjects = nextSubjects;
    return findExactly(subject, schema.toString());
  }

  private static boolean canRead(Schema reader, Schema writer) {
    return SchemaCompatibility.checkReaderWriterCompatibility(reader, writer).getType()
        == SchemaCompatibilityType.COMPATIBLE;
  }

  private static Schema parse(String schema) {
    return new Schema.Parser().parse(schema);
  }
}
