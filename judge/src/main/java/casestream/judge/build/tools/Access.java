package casestream.judge.build.tools;

import casestream.sandbox.Confinement;
import casestream.sandbox.Environment;
import casestream.sandbox.ReadablePaths;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the processes of one program get from this machine: the user's environment and files or, in
 * the sandbox, only what its language needs.
 *
 * @param readable null if they are not confined
 */
public record Access(Environment environment, @Nullable List<Path> readable) {
  /** The lists of folders in which compilers, linkers and interpreters search. */
  public static final List<String> PATH_VARIABLES =
      List.of(
          "CPATH",
          "C_INCLUDE_PATH",
          "CPLUS_INCLUDE_PATH",
          "LIBRARY_PATH",
          "LD_LIBRARY_PATH",
          "COMPILER_PATH",
          "PYTHONPATH");

  private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

  /** Everything that the user has. */
  public static final Access OPEN =
      new Access(withDefaults(Environment.INHERITED, System.getenv()), null);

  /**
   * The system, some toolchains, and the folders in the user's {@link #PATH_VARIABLES}.
   *
   * @param hidden the real paths that stay closed, wherever they lie
   * @param more paths to read as well
   */
  public static Access confined(Set<Path> hidden, List<Toolchain> toolchains, List<Path> more)
      throws IOException {
    List<Path> wanted = new ArrayList<>(ReadablePaths.ofSystem());
    wanted.addAll(more);
    Set<String> searchPath = new LinkedHashSet<>();
    Environment environment = withDefaults(Environment.EMPTY, Map.of());
    for (Toolchain toolchain : toolchains) {
      toolchain.prefixes().forEach(prefix -> wanted.addAll(ReadablePaths.ofToolchain(prefix)));
      wanted.addAll(toolchain.readable());
      searchPath.add(String.valueOf(toolchain.tool().getParent()));
      environment = withAll(environment, toolchain.variables());
    }
    // The system's folders go last, or its python3 would be found before a version manager's.
    searchPath.removeAll(List.of(SYSTEM_PATH.split(":")));
    searchPath.add(SYSTEM_PATH);
    for (String name : PATH_VARIABLES) {
      List<Path> folders = foldersIn(name);
      wanted.addAll(folders);
      if (!folders.isEmpty()) {
        environment =
            environment.with(
                name, folders.stream().map(Path::toString).collect(Collectors.joining(":")));
      }
    }
    for (String name : List.of("LANG", "LC_CTYPE", "LC_ALL")) {
      String value = System.getenv(name);
      environment = value == null ? environment : environment.with(name, value);
    }
    return new Access(
        environment.with("PATH", String.join(":", searchPath)),
        ReadablePaths.covering(wanted, hidden));
  }

  /** The folders that one of the user's variables lists. */
  public static List<Path> foldersIn(String variable) {
    return Stream.of(System.getenv().getOrDefault(variable, "").split(":"))
        .filter(folder -> folder.startsWith("/"))
        .map(Path::of)
        .toList();
  }

  /**
   * Without a hash seed, a Python generator that walks a set makes another input on each run. The
   * sanitizers stop at their first finding and show its place, and take no leak for a fault.
   */
  private static Environment withDefaults(Environment base, Map<String, String> users) {
    String address = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=32:";
    String undefined = "halt_on_error=1:print_stacktrace=1:";
    return base.with("PYTHONHASHSEED", System.getenv().getOrDefault("PYTHONHASHSEED", "0"))
        .with("PYTHONDONTWRITEBYTECODE", "1")
        .with("ASAN_OPTIONS", address + users.getOrDefault("ASAN_OPTIONS", ""))
        .with("UBSAN_OPTIONS", undefined + users.getOrDefault("UBSAN_OPTIONS", ""));
  }

  private static Environment withAll(Environment base, Map<String, String> variables) {
    Environment environment = base;
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      environment = environment.with(variable.getKey(), variable.getValue());
    }
    return environment;
  }

  /** The same, with some variables set. */
  public Access with(Map<String, String> variables) {
    return variables.isEmpty() ? this : new Access(withAll(environment, variables), readable);
  }

  public boolean isConfined() {
    return readable != null;
  }

  /** Where a command's first word is looked up. */
  public String searchPath() {
    return environment.variables().getOrDefault("PATH", SearchPath.ofUser());
  }

  /** Whether a file lies where the processes may read. */
  public boolean mayRead(Path file) throws IOException {
    return readable == null || readable.stream().anyMatch(file.toRealPath()::startsWith);
  }

  /** The launcher may have changed LC_ALL for this JVM's sake, and says what the user had. */
  public Access inUsersLocale() {
    String given = System.getProperty("casestream.userLcAll");
    if (given == null) {
      return this;
    }
    return new Access(
        given.isEmpty() ? environment.without("LC_ALL") : environment.with("LC_ALL", given),
        readable);
  }

  /** The environment of a process that may keep temporary files in {@code folder}. */
  public Environment environmentIn(Path folder) {
    return isConfined()
        ? environment.with("HOME", folder.toString()).with("TMPDIR", folder.toString())
        : environment;
  }

  public @Nullable Confinement confinement(Path ownFolder, long folderBytes, List<Path> ownFiles) {
    return readable == null ? null : new Confinement(ownFolder, folderBytes, readable, ownFiles);
  }
}
