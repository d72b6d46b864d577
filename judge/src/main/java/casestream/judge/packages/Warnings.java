package casestream.judge.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the reading of one package has skipped. */
final class Warnings {
  private final List<String> lines = new ArrayList<>();

  void add(Path file, String cause) {
    lines.add(file + ": " + cause);
  }

  void addUnknownKeys(Settings settings, Set<String> known) {
    for (String key : settings.keys()) {
      if (!known.contains(key)) {
        add(settings.file(), "the key " + key + " is unknown, and ignored");
      }
    }
  }

  List<String> lines() {
    return lines.stream().distinct().toList();
  }
}
