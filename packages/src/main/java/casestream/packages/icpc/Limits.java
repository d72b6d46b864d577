package casestream.packages.icpc;

import casestream.packages.files.FolderTree;
import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import casestream.packages.model.PackageLimits;
import casestream.packages.model.TestCase;
import casestream.packages.model.TimeRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a package's limits. One that it leaves out gets the format's typical system default. */
record Limits(Path folder, ProblemYaml problem) {

  private static final int MEMORY_MIB = 2048;
  private static final int OUTPUT_MIB = 8;
  private static final int VALIDATION_SECONDS = 60;

  PackageLimits read(List<TestCase> tests) throws IOException, PackageException {
    YamlMap limits = problem.limits();
    return new PackageLimits(
        timeRule(limits),
        OptionalInt.of(limits.positiveInt("memory").orElse(MEMORY_MIB)),
        OptionalInt.of(limits.positiveInt("output").orElse(roomForAnswers(tests))),
        limits.positiveInt("code"),
        forJury(limits));
  }

  /** A right output may be longer than its answer, and a default must not reject it. */
  private static int roomForAnswers(List<TestCase> tests) {
    long longest =
        tests.stream().mapToLong(test -> test.answer().toFile().length()).max().orElse(0);
    return (int) Math.max(OUTPUT_MIB, ((2 * longest) >> 20) + 1);
  }

  private static Optional<PackageLimits.ForJury> forJury(YamlMap limits) throws PackageException {
    if (Stream.of("validation_time", "validation_memory", "validation_output")
        .noneMatch(limits::has)) {
      return Optional.empty();
    }
    return Optional.of(
        new PackageLimits.ForJury(
            Duration.ofSeconds(limits.positiveInt("validation_time").orElse(VALIDATION_SECONDS)),
            limits.positiveInt("validation_memory").orElse(MEMORY_MIB),
            limits.positiveInt("validation_output").orElse(OUTPUT_MIB)));
  }

  private TimeRule timeRule(YamlMap limits) throws IOException, PackageException {
    TimeRule usual = TimeRule.usual(statedSeconds(limits).map(Limits::seconds));
    Duration resolution =
        limits.positive("time_resolution").map(Limits::seconds).orElse(usual.resolution());
    if (problem.version() == FormatVersion.LEGACY) {
      return new TimeRule(
          usual.stated(),
          limits.positive("time_multiplier").orElse(5.0),
          limits.positive("time_safety_margin").orElse(2.0),
          resolution);
    }
    YamlMap multipliers = limits.section("time_multipliers");
    return new TimeRule(
        usual.stated(),
        multipliers.positive("ac_to_time_limit").orElse(usual.multiplier()),
        multipliers.positive("time_limit_to_tle").orElse(usual.margin()),
        resolution);
  }

  /** The legacy format has no key for the limit, so DOMjudge and BAPCtools keep it in two files. */
  private Optional<Double> statedSeconds(YamlMap limits) throws IOException, PackageException {
    if (limits.has("time_limit")) {
      return limits.positive("time_limit");
    }
    Path file = FolderTree.child(folder, ".timelimit");
    String text;
    if (Files.exists(file)) {
      text = SettingsFiles.textOf(file);
    } else {
      file = FolderTree.child(folder, "domjudge-problem.ini");
      Matcher entry =
          Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\";\\r\\n]*)")
              .matcher(Files.exists(file) ? SettingsFiles.textOf(file) : "");
      if (!entry.find()) {
        return Optional.empty();
      }
      text = entry.group(1);
    }
    return Optional.of(YamlMap.positive(text.strip(), "the time limit", file));
  }

  private static Duration seconds(double seconds) {
    return Duration.ofNanos(Math.max(1, Math.round(seconds * 1e9)));
  }
}
