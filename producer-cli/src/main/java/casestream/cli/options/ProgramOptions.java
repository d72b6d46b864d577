package casestream.cli.options;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How programs are built, and the limits that they run under. */
public final class ProgramOptions {
  private static final Duration LONGEST = Duration.ofHours(1);

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "CPU time of one process [2].")
  private @Nullable Duration time;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      converter = Numbers.Memory.class,
      description = "Memory of one process and its children [512].")
  private @Nullable Integer memory;

  @Option(
      names = "--output-limit",
      paramLabel = "MIB",
      converter = Numbers.Output.class,
      description = "Output of one process, at most 256 [64].")
  private @Nullable Integer output;

  @Option(
      names = "--compiler-flags",
      paramLabel = "FLAGS",
      description = "Added after the defaults, for the programs under test.")
  private @Nullable String flags;

  @Mixin private IncludeOption includes;

  public LimitOverrides limits() {
    if (time != null && (time.isZero() || time.compareTo(LONGEST) > 0)) {
      throw new BadInputException(
          "--time-limit must be from 0.001 to " + LONGEST.toSeconds() + " seconds");
    }
    return new LimitOverrides(time, memory, output);
  }

  public CompilerFlags compilerFlags() {
    return new CompilerFlags(
        flags == null || flags.isBlank() ? List.of() : List.of(flags.strip().split("\\s+")),
        includes.folders());
  }

  public boolean isGiven() {
    return time != null || memory != null || output != null || concernsCompiler();
  }

  public boolean hasCompilerFlags() {
    return flags != null;
  }

  public boolean concernsCompiler() {
    return hasCompilerFlags() || !includes.folders().isEmpty();
  }
}
