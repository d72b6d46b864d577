package casestream.cli.options;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.stream.tasks.OutputComparison;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How an output is compared with its answer: by a checker, by an interactor, or token by token. */
public final class ComparisonOptions {
  @Option(names = "--checker", paramLabel = "C", description = "A program that judges outputs.")
  private @Nullable String checker;

  @Option(
      names = "--interactor",
      paramLabel = "I",
      description = "For an interactive problem: the program that talks to yours.")
  private @Nullable String interactor;

  @Mixin private StyleOption style;

  @Option(names = "--exact", description = "Compare byte for byte.")
  private boolean exact;

  @Option(names = "--case-sensitive", description = "Tell upper from lower case.")
  private boolean caseSensitive;

  @Option(names = "--space-change-sensitive", description = "Compare white space too.")
  private boolean spaceSensitive;

  @Option(
      names = "--float-tolerance",
      paramLabel = "E",
      description = "Accept numbers within this absolute or relative error.")
  private @Nullable String tolerance;

  @Option(
      names = "--float-absolute-tolerance",
      paramLabel = "E",
      description = "Absolute error only.")
  private @Nullable String absolute;

  @Option(
      names = "--float-relative-tolerance",
      paramLabel = "E",
      description = "Relative error only.")
  private @Nullable String relative;

  /** Refuses options that contradict each other, or have a bad value. */
  public ComparisonChoice choice() {
    return new ComparisonChoice(
        checker, interactor, new OutputComparison(style.convention(), flags()));
  }

  /** Under the names that ICPC packages use. */
  private List<String> flags() {
    List<String> flags = new ArrayList<>();
    addIf(flags, exact, "exact");
    addIf(flags, caseSensitive, "case_sensitive");
    addIf(flags, spaceSensitive, "space_change_sensitive");
    addValue(flags, "float_tolerance", tolerance);
    addValue(flags, "float_absolute_tolerance", absolute);
    addValue(flags, "float_relative_tolerance", relative);
    if (checker != null && !flags.isEmpty()) {
      throw new BadInputException(
          "a --checker replaces the default comparison, so its options do not apply");
    }
    ComparisonChoice.requireValid(flags, "the comparison options");
    return flags;
  }

  private static void addIf(List<String> flags, boolean given, String flag) {
    if (given) {
      flags.add(flag);
    }
  }

  private static void addValue(List<String> flags, String flag, @Nullable String value) {
    if (value != null) {
      flags.addAll(List.of(flag, value));
    }
  }
}
