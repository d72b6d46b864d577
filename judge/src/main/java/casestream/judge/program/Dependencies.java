package casestream.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

  private final Language language;
  private final Path home;
  private final List<String> flags = new ArrayList<>();
  private final List<Path> searched = new ArrayList<>();
  private final Set<Path> used = new HashSet<>();

  Dependencies(Language language, Path entry, List<String> given) {
    this.language = language;
    this.home = folderOf(entry);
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

  /** These files, and all that they name directly or not. */
  Set<Path> closure(List<Path> start) throws IOException {
    Set<Path> found = new TreeSet<>(start);
    Deque<Path> unread = new ArrayDeque<>(start);
    while (!unread.isEmpty()) {
      for (Path named : namedBy(unread.remove())) {
        if (Files.isRegularFile(named) && found.add(named.normalize())) {
          unread.add(named.normalize());
        }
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

  private List<Path> namedBy(Path file) throws IOException {
    return switch (language.imports()) {
      case C_HEADERS -> headers(file);
      case PYTHON_MODULES -> pythonModules(file);
      case RUST_MODULES -> rustModules(file);
      case NONE -> List.of();
    };
  }

  private List<Path> headers(Path file) throws IOException {
    List<Path> headers = new ArrayList<>();
    for (Matcher include = INCLUDE.matcher(text(file)); include.find(); ) {
      String name = include.group(2);
      if (name.startsWith("/")) {
        continue;
      }
      if (include.group(1).equals("\"") && new File(folderOf(file).toFile(), name).isFile()) {
        headers.add(file.resolveSibling(name));
        continue;
      }
      for (Path folder : searched) {
        if (new File(folder.toFile(), name).isFile()) {
          used.add(folder);
          headers.add(folder.resolve(name));
        }
      }
    }
    return headers;
  }

  private List<Path> pythonModules(Path file) throws IOException {
    List<Path> modules = new ArrayList<>();
    for (Matcher statement = IMPORT.matcher(text(file)); statement.find(); ) {
      int dots = statement.group(1) == null ? 0 : statement.group(1).length();
      Path base = dots == 0 ? home : folderOf(file).resolve("../".repeat(dots - 1));
      String from = Objects.requireNonNullElse(statement.group(2), "");
      for (String name : statement.group(3).split("[^\\w.]+", -1)) {
        Path module = base;
        for (String part : (from + "." + name).split("\\.", -1)) {
          if (!part.isEmpty()) {
            modules.add(module.resolve(part + ".py"));
            module = module.resolve(part);
            modules.add(module.resolve("__init__.py"));
          }
        }
      }
    }
    return modules;
  }

  private static List<Path> rustModules(Path file) throws IOException {
    List<Path> modules = new ArrayList<>();
    Path ownFolder = Path.of(file.toString().replaceFirst("\\.rs$", ""));
    for (Matcher module = MODULE.matcher(text(file)); module.find(); ) {
      for (Path folder : List.of(folderOf(file), ownFolder)) {
        modules.add(folder.resolve(module.group(1) + ".rs"));
        modules.add(folder.resolve(module.group(1) + "/mod.rs"));
      }
    }
    return modules;
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
