package casestream.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaCompatibility.SchemaCompatibilityType;

/** The embedded registry's schemas. Stored records refer to their ids, so an id never changes. */
final class SchemaStore {
  private final SchemaFiles files;
  private SavedSchemas saved;

  /** One version of a subject. */
  record Version(String subject, int version, int id, String schema) {
    boolean isReadableBy(String reader) {
      return SchemaCompatibility.checkReaderWriterCompatibility(parse(reader), parse(schema))
              .getType()
          == SchemaCompatibilityType.COMPATIBLE;
    }
  }

  SchemaStore(Path file) throws IOException {
    files = new SchemaFiles(file);
    saved = files.load();
  }

  synchronized Optional<String> byId(int id) {
    return saved.byId(id);
  }

  synchronized List<String> subjects() {
    return List.copyOf(saved.subjects().keySet());
  }

  synchronized List<Version> versions(String subject) {
    List<Version> versions = new ArrayList<>();
    for (int id : saved.subjects().getOrDefault(subject, List.of())) {
      versions.add(new Version(subject, versions.size() + 1, id, saved.byId(id).orElseThrow()));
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

  /** Whether a schema can read what the subject's latest version wrote, if there is one. */
  synchronized boolean mayFollow(String subject, String schema) {
    List<Version> versions = versions(subject);
    return versions.isEmpty() || versions.get(versions.size() - 1).isReadableBy(schema);
  }

  /** Adds a version, unless it cannot read what the subject's latest version wrote. */
  synchronized Optional<Version> register(String subject, String text) throws IOException {
    Optional<Version> known = find(subject, text);
    if (known.isPresent() || !mayFollow(subject, text)) {
      return known;
    }
    String schema = parse(text).toString();
    SavedSchemas next = saved.with(subject, schema);
    // An id is handed out only once it is on disk.
    files.save(next);
    saved = next;
    return findExactly(subject, schema);
  }

  private static Schema parse(String schema) {
    return new Schema.Parser().parse(schema);
  }
}
