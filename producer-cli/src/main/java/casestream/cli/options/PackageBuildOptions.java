package casestream.cli.options;

import casestream.pipeline.generate.GenerateRequest;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a package's tests are built. */
public final class PackageBuildOptions {
  @Option(names = "--no-cache", description = "With PACKAGE: build every test again.")
  private boolean noCache;

  @Option(
      names = "--force",
      description =
          "With PACKAGE: also replace files that casestream did not write, or that were changed since.")
  private boolean force;

  @Mixin private ProgramOptions programs;
  @Mixin private ColdOption cold;

  public GenerateRequest request(Path folder) {
    return new GenerateRequest(
        folder,
        programs.compilerFlags(),
        programs.limits(),
        cold.applyTo(programs.taskOptions()),
        !noCache,
        force);
  }

  public boolean confinesAll() {
    return programs.confinesAll();
  }
}
