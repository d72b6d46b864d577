package casestream.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the local headers and modules that sources name. It reads text and runs no compiler, so it
 * may take a file that a condition leaves out, and misses one whose name is computed.
 */
final class Dependencies {
  private static final Pattern FOLDER_FLAG = Pattern.compile("(-I|-iquote|-isystem)(.*)");
  private static final Pattern INCLUDE =
      Pattern.compile("#[ \\t]*include[ \\t]*([\"<])([^\">\\n\\x00]+)[\">]");
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?:\\bfrom[ \\t]+(\\.*)([\\w.]*)[ \\t]+)?\\bimport\\b[ \\t]*(\\([^)]*|[\\w., \\t]*)");
  private static final Pattern MODULE = Pattern.compile("\\bmod\\s+(\\w+)\\s*;");

  private static final Pattern SCRIPT_IMPORT =
      Pattern.compile("\\b(?:require|import|from)[\\s(]*+[\"'](\\.\\.?/[^\"'\\n\\x00]++)");
  private static final Pattern HASKELL_IMPORT =
      Pattern.compile("(?m)^import\\s++(?:qualified\\s++)?([A-Z][\\w.]*+)");
  private static final Pattern RUBY_IMPORT =
      Pattern.compile("\\brequire_relative[\\s(]*+[\"']([^/\"'\\n\\x00][^\"'\\n\\x00]*+)");

  private final Language.Imports imports;
  private final Path entry;
  private final Predicate<Path> withheld;
  private final List<String> flags = new ArrayList<>();
  private final List<Path> searched = new ArrayList<>();
  private final Set<Path> used = new HashSet<>();
  private final SortedMap<Path, Path> found = new TreeMap<>();
  private final Set<Path> included = new HashSet<>();
  private final Deque<Path> unread = new ArrayDeque<>();

  /** {@code withheld} is asked about the real path of each file, before that is taken. */
  Dependencies(Language language, Path entry, List<String> given, Predicate<Path> withheld) {
    this.imports = language.imports();
    this.entry = entry;
    this.withheld = withheld;
    for (Iterator<String> rest = given.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      Matcher folder = FOLDER_FLAG.matcher(flag);
      flags.add(
          folder.matches() && folder.group(2).isEmpty() && rest.hasNext()
              ? flag + rest.next()
              : flag);
    }
    flags.forEach(flag -> folderIn(flag).ifPresent(searched::add));
  }

  static List<String> withoutFolders(List<String> flags) {
    return flags.stream().filter(flag -> !FOLDER_FLAG.matcher(flag).matches()).toList();
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
  }

  /**
   * These files, and all that they name directly or not: the real path of each, by the place where
   * the program expects it. A file beside a link's target gets a place beside the link.
   */
  SortedMap<Path, Path> closure(ProgramFiles start) throws IOException {
    included.addAll(start.included().keySet());
    for (Map.Entry<Path, Path> file : start.all().entrySet()) {
      take(file.getKey(), file.getValue());
    }
    while (!unread.isEmpty()) {
      Path place = unread.remove();
      switch (imports) {
        case C_HEADERS -> takeHeaders(place);
        case PYTHON_MODULES -> takePythonModules(place);
        case RUST_MODULES -> takeRustModules(place);
        case JAVASCRIPT_MODULES ->
            takeNamed(place, SCRIPT_IMPORT, List.of("", ".js", ".json", "/index.js"));
        case HASKELL_MODULES -> takeHaskellModules(place);
        case RUBY_FILES -> takeNamed(place, RUBY_IMPORT, List.of("", ".rb"));
        case NONE -> unread.clear();
      }
    }
    return found;
  }

  /** The folders of include flags in which {@link #closure} found a header. */
  Set<Path> usedFolders() {
    return used;
  }

  /** The flags, with the used folders made relative to the bundle's root. */
  List<String> flagsFrom(Path root) {
    return flags.stream()
        .map(
            flag ->
                folderIn(flag)
                    .filter(used::contains)
                    .map(
                        path ->
                            FOLDER_FLAG.matcher(flag).replaceFirst("$1./") + root.relativize(path))
                    .orElse(flag))
        .toList();
  }

  private static Optional<Path> folderIn(String flag) {
    Matcher folder = FOLDER_FLAG.matcher(flag);
    return folder.matches()
        ? Optional.of(Path.of(folder.group(2)).toAbsolutePath().normalize())
        : Optional.empty();
  }

  /** Whether there is such a file. */
  private boolean take(Path place, Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    Path real = file.toRealPath();
    if (!withheld.test(real) && found.putIfAbsent(place.normalize(), real) == null) {
      unread.add(place.normalize());
    }
    return true;
  }

  /**
   * Python looks beside the target of a link, and compilers beside the link, so that goes first.
   */
  private boolean takeBeside(Path neighbour, String name) throws IOException {
    Path place = neighbour.resolveSibling(name);
    Path atTarget = realPath(neighbour).resolveSibling(name);
    if (found.containsKey(place.normalize())) {
      return true;
    }
    if (included.contains(neighbour)) {
      // What lies beside its place may be another submission.
      return take(place, atTarget);
    }
    return imports == Language.Imports.PYTHON_MODULES
        ? take(place, atTarget) || take(place, place)
        : take(place, place) || take(place, atTarget);
  }

  private void takeHeaders(Path file) throws IOException {
    for (Matcher include = INCLUDE.matcher(text(file)); include.find(); ) {
      String name = include.group(2);
      if (name.startsWith("/") || (include.group(1).equals("\"") && takeBeside(file, name))) {
        continue;
      }
      for (Path folder : searched) {
        if (take(folder.resolve(name), folder.resolve(name))) {
          used.add(folder);
        }
      }
    }
  }

  private void takePythonModules(Path file) throws IOException {
    for (Matcher statement = IMPORT.matcher(text(file)); statement.find(); ) {
      int dots = statement.group(1) == null ? 0 : statement.group(1).length();
      Path neighbour = dots == 0 ? entry : file;
      String from = Objects.requireNonNullElse(statement.group(2), "");
      for (String name : statement.group(3).split("[^\\w.]+", -1)) {
        StringBuilder module = new StringBuilder("../".repeat(Math.max(0, dots - 1)));
        for (String part : (from + "." + name).split("\\.", -1)) {
          if (!part.isEmpty()) {
            takeBeside(neighbour, module.append(part) + ".py");
            takeBeside(neighbour, module.append('/') + "__init__.py");
          }
        }
      }
    }
  }

  private void takeRustModules(Path file) throws IOException {
    String ownFolder = String.valueOf(file.getFileName()).replaceFirst("\\.rs$", "/");
    for (Matcher module = MODULE.matcher(text(file)); module.find(); ) {
      for (String folder : List.of("", ownFolder)) {
        takeBeside(file, folder + module.group(1) + ".rs");
        takeBeside(file, folder + module.group(1) + "/mod.rs");
      }
    }
  }

  private void takeHaskellModules(Path file) throws IOException {
    for (Matcher module = HASKELL_IMPORT.matcher(text(file)); module.find(); ) {
      takeBeside(entry, module.group(1).replace('.', '/') + ".hs");
    }
  }

  /** Takes the files whose relative paths a pattern finds, with each of some endings. */
  private void takeNamed(Path file, Pattern naming, List<String> endings) throws IOException {
    for (Matcher name = naming.matcher(text(file)); name.find(); ) {
      for (String ending : endings) {
        takeBeside(file, name.group(1) + ending);
      }
    }
  }

  private Path realPath(Path place) {
    return found.getOrDefault(place, place);
  }

  private String text(Path place) throws IOException {
    return new String(Files.readAllBytes(realPath(place)), UTF_8);
  }
}
