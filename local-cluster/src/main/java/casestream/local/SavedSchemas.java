package casestream.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The content of schemas.json.
 *
 * @param schemas the schema with id i is at index i - 1; an id that is never to be used has {@link
 *     #RETIRED}
 * @param subjects the ids of each subject's versions, oldest first
 */
record SavedSchemas(List<String> schemas, Map<String, List<Integer>> subjects) {
  static final SavedSchemas NONE = new SavedSchemas(List.of(), Map.of());
  static final String RETIRED = "";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Empty if the bytes are damaged. */
  static Optional<SavedSchemas> parse(byte[] bytes) {
    JsonNode json;
    try {
      json = JSON.readTree(bytes);
    } catch (IOException e) {
      return Optional.empty();
    }
    List<String> schemas = json.path("schemas").valueStream().map(JsonNode::asText).toList();
    Map<String, List<Integer>> subjects = new TreeMap<>();
    for (Map.Entry<String, JsonNode> subject : json.path("subjects").properties()) {
      subjects.put(
          subject.getKey(), subject.getValue().valueStream().map(JsonNode::asInt).toList());
    }
    SavedSchemas saved = new SavedSchemas(schemas, subjects);
    boolean whole =
        json.path("schemas").isArray()
            && subjects.values().stream()
                .flatMap(List::stream)
                .allMatch(id -> saved.byId(id).isPresent());
    return whole ? Optional.of(saved) : Optional.empty();
  }

  byte[] bytes() throws IOException {
    return JSON.writeValueAsBytes(Map.of("schemas", schemas, "subjects", subjects));
  }

  Optional<String> byId(int id) {
    return id < 1 || id > schemas.size() || schemas.get(id - 1).equals(RETIRED)
        ? Optional.empty()
        : Optional.of(schemas.get(id - 1));
  }

  /** With one more version of a subject. A schema that is here already keeps its id. */
  SavedSchemas with(String subject, String schema) {
    List<String> nextSchemas = new ArrayList<>(schemas);
    if (!nextSchemas.contains(schema)) {
      nextSchemas.add(schema);
    }
    List<Integer> ids = new ArrayList<>(subjects.getOrDefault(subject, List.of()));
    ids.add(nextSchemas.indexOf(schema) + 1);
    Map<String, List<Integer>> nextSubjects = new TreeMap<>(subjects);
    nextSubjects.put(subject, ids);
    return new SavedSchemas(nextSchemas, nextSubjects);
  }

  /** The same, but the next {@code count} ids will never be given to a schema. */
  SavedSchemas retiring(int count) {
    List<String> nextSchemas = new ArrayList<>(schemas);
    nextSchemas.addAll(Collections.nCopies(count, RETIRED));
    return new SavedSchemas(nextSchemas, subjects);
  }

  /** Whether this has every id of {@code earlier} with the same schema, and more ids. */
  boolean continues(SavedSchemas earlier) {
    int size = earlier.schemas.size();
    return schemas.size() > size && schemas.subList(0, size).equals(earlier.schemas);
  }
}
