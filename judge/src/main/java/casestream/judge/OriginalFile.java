package casestream.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The file that an executable was bundled from. It may need the libraries or data beside it, so it
 * is preferred to the copy, but only until somebody compiles another program over it.
 */
record OriginalFile(Bundle bundle) {

  /** Runs this file for as long as it is the bundled one, and after that {@code copy}. */
  Executable orElse(String copy) throws IOException {
    Optional<String> seen = stamp();
    if (seen.isEmpty() || !isTheBundledOne()) {
      return Executable.of(null, List.of(copy));
    }
    return new Executable(
        null,
        (limits, args) ->
            Executable.join(List.of(seen.equals(stamp()) ? bundle.origin() : copy), args));
  }

  private boolean isTheBundledOne() throws IOException {
    Path origin = Path.of(bundle.origin());
    return origin.isAbsolute()
        && SearchPath.isRunnable(origin)
        && Files.isReadable(origin)
        && Arrays.equals(
            Sha256.of(origin), Sha256.of(bundle.member(bundle.entries().get(0)).bytes()));
  }

  private Optional<String> stamp() {
    try {
      var file = Files.readAttributes(Path.of(bundle.origin()), BasicFileAttributes.class);
      return Optional.of(file.fileKey() + " " + file.size() + " " + file.lastModifiedTime());
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
