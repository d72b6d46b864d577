package casestream.pipeline.programs;

import casestream.judge.build.Sandbox;
import java.io.IOException;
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

  private static final Pattern HEADER = Pattern.compile("(?s).*\\.(h|hh|hpp|hxx)");

  WithheldFiles with(Collection<Path> moreSecrets, Collection<Path> morePackages)
      throws IOException {
    return new WithheldFiles(
        new Sandbox(secrets).hiding(moreSecrets).hidden(),
        new Sandbox(packages).hiding(morePackages).hidden());
  }

  /** {@code offered} are the real paths of folders that the user gave to be included from. */
  boolean contains(Path file, Set<Path> offered) {
    return isIn(secrets, file)
        || (isIn(packages, file)
            && !isIn(offered, file)
            && !HEADER.matcher(file.toString()).matches());
  }

  private static boolean isIn(Set<Path> paths, @Nullable Path file) {
    return file != null && (paths.contains(file) || isIn(paths, file.getParent()));
  }
}
