package casestream.packages.generators;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one test is made. Its maps go by extension. A text replaces a copy, and a copy replaces what
 * the generator wrote.
 *
 * @param name its path under {@code data/}, without extension
 * @param copied files to copy
 * @param texts files whose content is in generators.yaml
 * @param links files that are links to another of its own, by that one's extension
 * @param original the test whose files it links to, if it is included or repeated. It then has
 *     nothing else
 */
public record PlannedTest(
    String name,
    Optional<GeneratorCommand> generator,
    Map<String, Path> copied,
    Map<String, String> texts,
    Map<String, String> links,
    Solution solution,
    Optional<String> original) {

  /** Those of the files that a test may have. */
  public static final List<String> EXTENSIONS =
      List.of(
          "in",
          "ans",
          "out",
          "in.statement",
          "ans.statement",
          "in.download",
          "ans.download",
          "interaction",
          "yaml",
          "hint",
          "desc",
          "png",
          "jpg",
          "svg",
          "pdf");

  /** This test under another name. */
  PlannedTest linkedAs(String other) {
    return new PlannedTest(
        other,
        Optional.empty(),
        Map.of(),
        Map.of(),
        Map.of(),
        solution,
        Optional.of(original.orElse(name)));
  }

  /** Whether its input must pass the input validators, and have an answer. */
  public boolean mustBeLegal() {
    return !name.startsWith("invalid_input/") && !name.startsWith("testing_tool_test/");
  }

  /** Whether it is for submissions, so that a solution may write its answer. */
  public boolean isForSubmissions() {
    return Stream.of("sample/", "secret/", "fuzz/").anyMatch(name::startsWith);
  }

  /** The folder part of its name. */
  public String group() {
    return name.substring(0, name.lastIndexOf('/'));
  }
}
