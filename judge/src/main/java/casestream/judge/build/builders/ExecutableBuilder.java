package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.FileStamps;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Starts a file that needs no build. It may need the libraries or data beside it, so the original
 * is run in preference to the bundled copy, but only until somebody changes the original, and never
 * in the sandbox.
 */
final class ExecutableBuilder implements Builder {
  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation) {
    // Unpacking has made the copy, and nothing more is needed.
    return BuildInputs.NONE;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.sources();
  }

  @Override
  public Invocation invocation(BuildFolder folder) throws IOException, BuildException {
    Interpreters.requireFor(folder.entry(), folder);
    Path original = Path.of(folder.bundle().origin());
    List<String> copy = List.of(folder.entry().toString());
    String seen = FileStamps.of(original);
    if (folder.step().access().isConfined() || !isUnchanged(folder.bundle())) {
      return Invocation.of(call -> call.after(copy));
    }
    return Invocation.of(
        call ->
            call.after(seen.equals(FileStamps.of(original)) ? List.of(original.toString()) : copy));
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
}
