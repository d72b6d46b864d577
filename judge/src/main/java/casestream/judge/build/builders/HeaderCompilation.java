package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.cache.Compilation;
import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Precompiles a bundle of {@link LeadingIncludes} with GCC. */
public final class HeaderCompilation implements Compilation {
  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    List<String> args = new ArrayList<>(GccBuilder.flagsBefore(folder));
    args.addAll(List.of("-o", product(folder).toString(), "-x", "c++-header"));
    args.add(LeadingIncludes.FILE);
    args.addAll(folder.bundle().flags());
    args.addAll(GccInputs.HEADER_FLAGS);
    return GccInputs.of(folder, folder.runTool(args, true, cancellation), Set.of());
  }

  /** GCC finds it by this name, and reads the header's text instead if it cannot use it. */
  @Override
  public Path product(BuildFolder folder) {
    return Path.of(folder.entry() + ".gch");
  }
}
