package casestream.cli.options;

import casestream.judge.program.Languages;
import casestream.judge.run.ProblemFiles;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.stream.tasks.SandboxScope;
import casestream.stream.tasks.TaskOptions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How programs are built, and how they are run. */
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

  @Option(
      names = "--language",
      paramLabel = "ID",
      description = "Overrides the extension of the program under test, as in pypy3.")
  private @Nullable String language;

  @Mixin private IncludeOption includes;

  @Option(
      names = "--debug",
      description =
          "Build the programs under test with sanitizers and checked containers; each finding is an RTE.")
  private boolean debug;

  @Option(
      names = "--input-file",
      paramLabel = "NAME",
      description = "The file that solutions read, in place of stdin.")
  private @Nullable String inputFile;

  @Option(
      names = "--output-file",
      paramLabel = "NAME",
      description = "The file that solutions write, in place of stdout.")
  private @Nullable String outputFile;

  @Mixin private SandboxOption sandbox;

  /** Whether every program must be confined. */
  public boolean confinesAll() {
    return sandbox.wanted();
  }

  /** The options for a task in which nothing is confined unless --sandbox is given. */
  public TaskOptions taskOptions() {
    return taskOptions(SandboxScope.NONE);
  }

  /** {@code otherwise} is what is confined without --sandbox. */
  public TaskOptions taskOptions(SandboxScope otherwise) {
    try {
      return new TaskOptions(
          new ProblemFiles(inputFile, outputFile),
          confinesAll() ? SandboxScope.ALL : otherwise,
          false);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--input-file and --output-file: " + e.getMessage());
    }
  }

  public LimitOverrides limits() {
    if (time != null && (time.isZero() || time.compareTo(LONGEST) > 0)) {
      throw new BadInputException(
          "--time-limit must be from 0.001 to " + LONGEST.toSeconds() + " seconds");
    }
    return new LimitOverrides(time, memory, output);
  }

  public CompilerFlags compilerFlags() {
    if (language != null && Languages.table().byName(language).isEmpty()) {
      throw new BadInputException(
          "--language: '" + language + "' is none of those that 'casestream languages' lists");
    }
    return new CompilerFlags(
        flags == null || flags.isBlank() ? List.of() : List.of(flags.strip().split("\\s+")),
        includes.folders(),
        debug,
        Optional.ofNullable(language));
  }

  public boolean isGiven() {
    return time != null
        || memory != null
        || output != null
        || concernsCompiler()
        || !taskOptions().equals(TaskOptions.DEFAULT);
  }

  public boolean hasCompilerFlags() {
    return flags != null;
  }

  public boolean concernsCompiler() {
    return hasCompilerFlags() || debug || language != null || !includes.folders().isEmpty();
  }
}
