package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Compiles C and C++, and links statically where that works. */
final class GccBuilder implements Builder {
  private static final List<String> LAST_FLAGS = List.of("-I.", "-lm");

  /** Loading libstdc++ is most of a tiny process's cost. Older glibc needs all of libpthread. */
  private static final List<String> STATIC =
      List.of("-static", "-Wl,--whole-archive", "-lpthread", "-Wl,--no-whole-archive");

  private static final Pattern LINK_FAILURE = Pattern.compile("\\bld\\b|linker|-static");

  @Override
  public void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    if (SearchPath.ON_LINUX && !folder.hasFlag("-fsanitize")) {
      try {
        folder.compileBinary(List.of(), Executable.join(LAST_FLAGS, STATIC), cancellation);
        return;
      } catch (BuildException e) {
        if (!LINK_FAILURE.matcher(String.valueOf(e.getMessage())).find()) {
          throw e;
        }
      }
    }
    folder.compileBinary(List.of(), LAST_FLAGS, cancellation);
  }

  @Override
  public Executable executable(BuildFolder folder) {
    return Executable.of(List.of(folder.binary().toString()));
  }
}
