package casestream.pipeline.generate;

import java.util.Map;
import java.util.Optional;

/**
 * Files of {@code data/} that are written together or not at all: those of a test, or a group's
 * settings.
 *
 * @param owner the test's name, or the path of the settings
 * @param files by their paths under {@code data/}
 */
record FileSet(String owner, Map<String, Entry> files) {
  /** A file with this content. If it has a {@code link}, it leads there from its own folder. */
  record Entry(Content content, Optional<String> link) {
    /** As {@link Manifest.Written} has it. */
    String state() {
      return link.map(Entry::stateOfLink).orElse(content.digest());
    }

    static String stateOfLink(String target) {
      return "->" + target;
    }
  }

  /** The file by which the set is seen as a test. */
  String input() {
    return owner + ".in";
  }
}
