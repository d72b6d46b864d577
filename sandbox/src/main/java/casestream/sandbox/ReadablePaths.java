package casestream.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out what to let a confined process read. */
public final class ReadablePaths {
  private static final List<String> SYSTEM =
      List.of(
          "/usr",
          "/bin",
          "/sbin",
          "/lib",
          "/lib32",
          "/lib64",
          "/nix/store",
          "/gnu/store",
          "/proc",
          "/sys/devices/system",
          "/sys/fs/cgroup",
          "/sys/kernel/mm",
          "/dev/zero",
          "/dev/random",
          "/dev/urandom");

  /** The rest of /etc may hold passwords and keys. */
  private static final Pattern SETTINGS =
      Pattern.compile(
          "ld\\.so\\.cache|ld-musl.*|localtime|passwd|crypto-policies|(java|jvm|python|pypy|clang).*");

  /** A toolchain may be installed straight into the home folder, so only these parts are taken. */
  private static final Pattern TOOLCHAIN_PARTS =
      Pattern.compile(
          "bin|include|lib(32|64|exec|_pypy|-python)?|conf|release|pyvenv\\.cfg|\\w+-[\\w-]*linux-\\w+");

  private ReadablePaths() {}

  /** The system's programs, libraries and headers, and what they need to start. */
  public static List<Path> ofSystem() {
    return Stream.concat(SYSTEM.stream().map(Path::of), entries(Path.of("/etc"), SETTINGS))
        .toList();
  }

  /** The programs, libraries and headers of a toolchain, given the folder above its {@code bin}. */
  public static List<Path> ofToolchain(Path prefix) {
    return entries(prefix, TOOLCHAIN_PARTS).toList();
  }

  /**
   * The fewest real paths that cover these, less what is hidden below them. Landlock cannot make an
   * exception, so a folder with something hidden in it gives way to its other entries.
   *
   * @param hidden real paths
   */
  public static List<Path> covering(Collection<Path> wanted, Set<Path> hidden) throws IOException {
    Set<Path> aboveHidden = new HashSet<>();
    for (Path path : hidden) {
      for (Path above = path.getParent(); above != null; above = above.getParent()) {
        aboveHidden.add(above);
      }
    }
    Set<Path> found = new TreeSet<>();
    for (Path path : wanted) {
      if (Files.isDirectory(path) || (Files.exists(path) && !hidden.contains(path.toRealPath()))) {
        add(path.toRealPath(), hidden, aboveHidden, found);
      }
    }
    return found.stream().filter(path -> !isBelowOneOf(path, found)).toList();
  }

  private static void add(Path path, Set<Path> hidden, Set<Path> aboveHidden, Set<Path> found) {
    if (!aboveHidden.contains(path)) {
      found.add(path);
      return;
    }
    for (Path entry : entries(path, Pattern.compile(".*", Pattern.DOTALL)).toList()) {
      // A rule for a link would be one for its target.
      if (!hidden.contains(entry) && !Files.isSymbolicLink(entry)) {
        add(entry, hidden, aboveHidden, found);
      }
    }
  }

  private static boolean isBelowOneOf(Path path, Set<Path> folders) {
    Path above = path.getParent();
    return above != null && (folders.contains(above) || isBelowOneOf(above, folders));
  }

  private static Stream<Path> entries(Path folder, Pattern names) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(names.asMatchPredicate())
        .map(folder::resolve);
  }
}
