package casestream.pipeline.generate;

import casestream.judge.program.Program;
import casestream.judge.run.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The runs of programs that need not be repeated, because nothing that they depend on has changed.
 */
final class Steps {
  private final DataFolder data;
  private final Map<String, Map<String, String>> known;
  private final Set<String> used = new HashSet<>();
  private final Map<String, Map<String, Content>> added = new HashMap<>();

  /** Unless it {@code reuses}, it knows only the steps that are added. */
  Steps(DataFolder data, boolean reuses) {
    this.data = data;
    known = new HashMap<>(reuses ? data.earlierSteps() : Map.of());
  }

  /** The key of a program's run with these arguments. {@code more} is what else it depends on. */
  static String keyOf(Role role, Program program, List<String> args, String more) {
    // No argument can hold a NUL.
    return DigestUtils.sha256Hex(
        String.join(
            "\0", role.word(), program.hash(), more, args.size() + " " + String.join("\0", args)));
  }

  /** What a step made, by extension, if all of that is still there but for the {@code unwanted}. */
  Optional<Map<String, Content>> recall(String key, Set<String> unwanted) {
    Map<String, String> digests = known.get(key);
    if (digests == null || added.containsKey(key)) {
      return Optional.ofNullable(added.get(key));
    }
    Map<String, Content> made = new HashMap<>();
    for (Map.Entry<String, String> file : digests.entrySet()) {
      Optional<Content> content = data.find(file.getValue());
      if (content.isEmpty() && !unwanted.contains(file.getKey())) {
        return Optional.empty();
      }
      content.ifPresent(found -> made.put(file.getKey(), found));
    }
    used.add(key);
    return Optional.of(made);
  }

  /** If a step ran twice, its first result stands, so that all tests agree with the manifest. */
  void add(String key, Map<String, Content> made) {
    if (added.putIfAbsent(key, made) != null) {
      return;
    }
    known.put(
        key,
        made.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, file -> file.getValue().digest())));
    used.add(key);
  }

  /** Those to keep. Until every test {@code isWhole}, any earlier one may still be of use. */
  Map<String, Map<String, String>> toKeep(boolean isWhole) {
    Map<String, Map<String, String>> kept = new TreeMap<>(isWhole ? Map.of() : data.earlierSteps());
    used.forEach(key -> kept.put(key, Objects.requireNonNull(known.get(key))));
    return kept;
  }
}
