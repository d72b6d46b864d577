package casestream.judge;

import java.nio.file.Path;
import java.util.List;

/** One process to start: its words, where it runs, its standard streams and its limits. */
record Launch(List<String> words, Path folder, Path stdin, Path stdout, ResourceLimits limits) {
  /** An empty input, or an output that nobody reads. */
  static final Path NOTHING = Path.of("/dev/null");
}
