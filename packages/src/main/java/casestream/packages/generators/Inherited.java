package casestream.packages.generators;

import casestream.packages.model.PackageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The settings that a group passes on, and that any group or test may change. */
record Inherited(Solution solution, String salt, int attempts) {
  static final Inherited DEFAULTS = new Inherited(new Solution.Unnamed(), "", 1);

  private static final int MOST_ATTEMPTS = 10_000;

  /** These settings, changed by the keys that it removes from {@code keys}. */
  Inherited changedBy(Map<String, YamlNode> keys, Path folder) throws PackageException {
    YamlNode named = keys.remove("solution");
    YamlNode ownSalt = keys.remove("random_salt");
    YamlNode retries = keys.remove("retries");
    return new Inherited(
        named == null ? solution : solutionOf(named, folder),
        ownSalt == null || ownSalt.isNull() ? salt : ownSalt.text("random_salt"),
        retries == null ? attempts : attemptsOf(retries));
  }

  private static Solution solutionOf(YamlNode node, Path folder) throws PackageException {
    if (node.isNull()) {
      return new Solution.None();
    }
    String path = node.text("solution").strip();
    if (!path.startsWith("/")) {
      throw node.fault(
          "expected a solution's path from the package, as in /submissions/accepted/a.cpp, but found '"
              + path
              + "'");
    }
    Path program = folder.resolve(path.replaceFirst("^/+", ""));
    if (!Files.exists(program)) {
      throw node.fault("there is no " + program);
    }
    return new Solution.Named(program);
  }

  private static int attemptsOf(YamlNode node) throws PackageException {
    String text = node.text("retries");
    if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > MOST_ATTEMPTS) {
      throw node.fault("expected retries from 1 to " + MOST_ATTEMPTS + ", but found " + text);
    }
    return Integer.parseInt(text);
  }
}
