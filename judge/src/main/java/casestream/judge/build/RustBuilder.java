package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.util.List;

/** Compiles Rust. */
final class RustBuilder implements Builder {
  @Override
  public void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    // rustc refuses a second edition instead of letting it override the first.
    List<String> edition = folder.hasFlag("--edition") ? List.of() : List.of("--edition=2021");
    folder.compileBinary(edition, List.of(), cancellation);
  }

  @Override
  public Executable executable(BuildFolder folder) {
    return Executable.of(List.of(folder.binary().toString()));
  }
}
