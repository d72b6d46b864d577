package casestream.pipeline.programs;

import casestream.judge.build.Sandbox;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files that a confined program may not take along. Its sources are gathered before any sandbox
 * exists, so without this an {@code #include} or an {@code import} would bring an answer in.
 *
 * @param secrets the real paths of answers, other programs and the like
 * @param packages the real paths of folders from which it may take only headers
 */
record WithheldFiles(Set<Path> secrets, Set<Path> packages) {
  static final WithheldFiles NONE = new WithheldFiles(Set.of(), Set.of());

  private static final Pattern HEADER =
      Pattern.compile("(?s).*\\.(h|hh|hpp|hxx|inc|inl|ipp|tcc|tpp)");
  private static final Pattern COMPILED = Pattern.compile("(?s).*\\.(c|cc|cpp|cxx|rs)");
  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*+\\(");

  WithheldFiles with(Collection<Path> moreSecrets, Collection<Path> morePackages)
      throws IOException {
    Set<Path> allSecrets = Sandbox.realPaths(moreSecrets);
    allSecrets.addAll(secrets);
    Set<Path> allPackages = Sandbox.realPaths(morePackages);
    allPackages.addAll(packages);
    return new WithheldFiles(allSecrets, allPackages);
  }

  /**
   * Whether a file is withheld: anything but a header, a library's source or what is offered.
   *
   * @param offered the real paths of folders that the user gave to be included from
   */
  boolean contains(Path file, Set<Path> offered) {
    if (isIn(secrets, file)) {
      return true;
    }
    boolean isHeader = HEADER.matcher(file.toString()).matches();
    return !isIn(offered, file) && !isHeader && (isIn(packages, file) || !isLibrary(file));
  }

  /** A compiled source with a main function is somebody's program. Python gives no such sign. */
  private static boolean isLibrary(Path file) {
    String name = file.toString();
    try {
      return name.endsWith(".py")
          || (COMPILED.matcher(name).matches()
              && !MAIN.matcher(Files.readString(file, StandardCharsets.ISO_8859_1)).find());
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static boolean isIn(Set<Path> paths, @Nullable Path file) {
    return file != null && (paths.contains(file) || isIn(paths, file.getParent()));
  }
}
