package casestream.packages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Recognises the problem folders of tools whose formats are not read. */
final class OtherLayouts {
  /** By a file that marks the layout. */
  private static final Map<String, String> TOOLS =
      new TreeMap<>(
          Map.of(
              "task.yaml", "CMS or task-maker",
              "info.toml", "Library Checker",
              "init.yml", "DMOJ",
              "problem.conf", "UOJ",
              "problem.json", "TPS",
              "problem.rbx.yml", "rbx",
              "spec.cpp", "tcframe",
              "PROBLEM", "Rime",
              "prog", "SIO2",
              "testdata/config.yaml", "Hydro"));

  private OtherLayouts() {}

  /** Such as {@code a problem for DMOJ (it has init.yml)}. */
  static Optional<String> describe(Path folder) {
    return TOOLS.entrySet().stream()
        .filter(tool -> isMarker(folder.resolve(tool.getKey())))
        .map(tool -> "a problem for %s (it has %s)".formatted(tool.getValue(), tool.getKey()))
        .findFirst();
  }

  /** Anyone may have a file called prog. */
  private static boolean isMarker(Path path) {
    return path.endsWith("prog")
        ? Files.isDirectory(path) && Files.exists(path.resolveSibling("config.yml"))
        : Files.isRegularFile(path);
  }
}
