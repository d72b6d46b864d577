package casestream.packages.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the reading of one package has skipped. */
public final class Warnings {
  private final List<String> lines = new ArrayList<>();

  public void add(Path file, String cause) {
    lines.add(file + ": " + cause);
  }

  /** Notes each of a file's keys that is not among the known ones. */
  public void addUnknownKeys(Path file, Set<String> keys, Set<String> known) {
    for (String key : keys) {
      if (!known.contains(key)) {
        add(file, "the key " + key + " is unknown, and ignored");
      }
    }
  }

  public List<String> lines() {
    return lines.stream().distinct().toList();
  }
}
