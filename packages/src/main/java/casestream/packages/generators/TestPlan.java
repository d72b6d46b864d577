package casestream.packages.generators;

import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that a generators.yaml describes.
 *
 * @param tests each before those that link to it
 * @param groupFiles the text of each file of group settings, by its path under {@code data/}
 * @param groups the path of each group under {@code data/}, in the order of the file
 * @param warnings what was ignored, each as {@code FILE: cause}
 */
public record TestPlan(
    List<PlannedTest> tests,
    Map<String, String> groupFiles,
    List<String> groups,
    List<String> warnings) {
  /** The names of a group's settings: the legacy one, and the one of 2025-09. */
  public static final List<String> GROUP_FILES = List.of("testdata.yaml", "test_group.yaml");

  /** Where a package keeps the file. */
  public static Path fileIn(Path folder) {
    return folder.resolve("generators/generators.yaml");
  }

  /** Only these tests, and those that link to them. */
  public TestPlan restrictedTo(Set<String> names) {
    List<PlannedTest> some =
        tests.stream().filter(test -> names.contains(test.original().orElse(test.name()))).toList();
    return new TestPlan(some, Map.of(), groups, warnings);
  }

  /** The same as {@link #read}, for a package that may have no such file. */
  public static Optional<TestPlan> readIfAny(Path folder, Map<String, String> constants)
      throws IOException, PackageException {
    return Files.exists(fileIn(folder)) ? Optional.of(read(folder, constants)) : Optional.empty();
  }

  /** Reads the file of the package in {@code folder}. */
  public static TestPlan read(Path folder, Map<String, String> constants)
      throws IOException, PackageException {
    YamlNode root = YamlNode.parse(fileIn(folder), SettingsFiles.textOf(fileIn(folder)));
    return new GroupReader(folder, constants, root).plan();
  }
}
