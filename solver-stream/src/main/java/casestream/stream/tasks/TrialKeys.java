package casestream.stream.tasks;

import casestream.avro.BlobRef;
import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.avro.TextCase;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.stream.topics.TextStore;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Names the trials of one task by all that their results depend on. Every field of the task counts
 * unless it is listed here, so that a new one cannot be forgotten. A text counts by its hash.
 */
record TrialKeys(List<String> ofTask) {
  private static final Set<String> WITHOUT_EFFECT = Set.of("reuse", "keepGoing");

  /** Empty if one of the programs has no fingerprint. */
  static Optional<TrialKeys> of(Task task, JudgeSetup setup) {
    List<String> words = new ArrayList<>(List.of("trial"));
    for (Role role : Role.values()) {
      Optional<String> build = setup.has(role) ? setup.get(role).fingerprint() : Optional.of("");
      if (build.isEmpty()) {
        return Optional.empty();
      }
      words.add(build.get());
    }
    describe(task, words);
    return Optional.of(new TrialKeys(words));
  }

  List<String> of(TextCase test) {
    List<String> words = new ArrayList<>(ofTask);
    describe(test, words);
    return words;
  }

  private static void describe(@Nullable Object value, List<String> words) {
    if (value instanceof ProgramRef program) {
      describe(program.getSource(), words);
    } else if (value instanceof BlobRef blob) {
      words.add("#" + blob.getSha256());
    } else if (value instanceof ByteBuffer bytes) {
      words.add("#" + DigestUtils.sha256Hex(TextStore.bytesOf(bytes)));
    } else if (value instanceof IndexedRecord record) {
      words.add(record.getSchema().getName());
      for (Schema.Field field : record.getSchema().getFields()) {
        if (!WITHOUT_EFFECT.contains(field.name())) {
          describe(record.get(field.pos()), words);
        }
      }
    } else if (value instanceof Map<?, ?> map) {
      Map<String, List<Object>> sorted = new TreeMap<>();
      map.forEach((key, item) -> sorted.put(key.toString(), List.of(key, item)));
      describe(List.copyOf(sorted.values()), words);
    } else if (value instanceof List<?> list) {
      words.add("[" + list.size());
      list.forEach(item -> describe(item, words));
    } else {
      words.add(value == null ? "-" : "=" + value);
    }
  }
}
