package casestream.judge.build;

import casestream.judge.program.Bundle;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Starts a file that needs no build. It may need the libraries or data beside it, so the original
 * is run in preference to the bundled copy, but only until somebody changes the original.
 */
final class ExecutableBuilder implements Builder {
  @Override
  public void build(BuildFolder folder, Cancellation cancellation) {
    // Unpacking has made the copy, and nothing more is needed.
  }

  @Override
  public Executable executable(BuildFolder folder) throws IOException {
    String original = folder.bundle().origin();
    String copy = folder.entry().toString();
    Optional<String> seen = stamp(original);
    if (seen.isEmpty() || !isUnchanged(folder.bundle())) {
      return Executable.of(List.of(copy));
    }
    return Executable.in(
        null,
        (limits, args) ->
            Executable.join(List.of(seen.equals(stamp(original)) ? original : copy), args));
  }

  private static boolean isUnchanged(Bundle bundle) throws IOException {
    Path original = Path.of(bundle.origin());
    byte[] bundled = bundle.member(bundle.entries().get(0)).bytes();
    return original.isAbsolute()
        && SearchPath.isRunnable(original)
        && Files.isReadable(original)
        && Files.size(original) == bundled.length
        && Arrays.equals(Files.readAllBytes(original), bundled);
  }

  private static Optional<String> stamp(String path) {
    try {
      var file = Files.readAttributes(Path.of(path), BasicFileAttributes.class);
      return Optional.of(file.fileKey() + " " + file.size() + " " + file.lastModifiedTime());
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
