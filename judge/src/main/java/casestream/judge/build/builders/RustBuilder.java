package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compiles Rust. */
final class RustBuilder implements Builder {
  private static final List<String> DEBUG =
      List.of("-Coverflow-checks=on", "-Cdebug-assertions=on", "-g");

  /** Looks behind rustup's shim, which needs the user's home folder. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path named = Toolchain.installed(language);
    Path sysroot =
        Path.of(Toolchain.ask(named, List.of("--print", "sysroot"), folder, cancellation));
    Path real = sysroot.resolve("bin/rustc");
    return Toolchain.versioned(SearchPath.isRunnable(real) ? real : named, folder, cancellation)
        .with(List.of(sysroot), Map.of());
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path listing = folder.root().resolve("read.d");
    List<String> flags = new ArrayList<>(List.of("--emit=link,dep-info=" + listing));
    // rustc refuses a second edition instead of letting it override the first.
    flags.addAll(folder.hasFlag("--edition") ? List.of() : List.of("--edition=2021"));
    flags.addAll(folder.bundle().debug() ? DEBUG : List.of());
    folder.compileBinary(flags, List.of(), cancellation);
    List<String> rules = Files.readAllLines(listing);
    // The listing leaves out the libraries that flags name, and env! reads any variable.
    boolean isComplete =
        NamedPaths.inFlags(folder.bundle()).isEmpty()
            && rules.stream().noneMatch(rule -> rule.startsWith("# env-dep:"));
    return new BuildInputs(
        folder.filesElsewhere(rules.stream().flatMap(BuildInputs::filesInRule)), isComplete);
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.binary();
  }

  @Override
  public Invocation invocation(BuildFolder folder) {
    List<String> words = List.of(folder.binary().toString());
    return Invocation.of(call -> call.after(words));
  }
}
