package casestream.packages.generators;

import casestream.packages.model.PackageException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Adds copied tests to a generators.yaml. It only inserts text, so comments and layout stay, and it
 * changes the name of no other test.
 */
public record PlanEditor(Path folder, Map<String, String> constants) {
  /** Holds the new test where one more number would rename others. */
  private static final String SUBGROUP = "hardened";

  /**
   * The text of the file with one more test.
   *
   * @param test the name that the test has, with its number
   * @param alsoIn the groups that then include it
   */
  public record Edit(String text, String test, List<String> alsoIn) {}

  /**
   * Adds a test to a group of the file, or to {@code secret} if the file has no such group.
   *
   * @param copy what its key {@code copy} says. Those files must exist
   */
  public Edit add(String text, String group, String key, String copy) throws PackageException {
    GroupReader reader = readerOf(text);
    TestPlan before = reader.plan();
    Map<String, YamlNode> groups = reader.groups();
    Optional<String> subgroup =
        groups.keySet().stream()
            .filter(path -> path.matches(Pattern.quote(group) + "/([0-9]+-)?" + SUBGROUP))
            .findFirst();
    YamlNode entry = groups.get(subgroup.orElse(group));
    List<String> toData = entry == null ? List.of("data", "secret", "data") : List.of("data");
    YamlNode start = entry == null ? Objects.requireNonNull(groups.get("")) : entry;
    String test = key + ": {copy: " + copy + "}";
    for (String addition : List.of(test, SUBGROUP + ": {data: {" + test + "}}")) {
      String edited = new YamlInsertion(text).insert(start, toData, addition);
      Optional<Edit> edit = checked(edited, before);
      if (edit.isPresent()) {
        return edit.get();
      }
    }
    throw new PackageException(
        TestPlan.fileIn(folder),
        "no line can be added to " + group + " without a change to other tests");
  }

  /** The edit, if its text describes one new test, links to that, and all that it did before. */
  private Optional<Edit> checked(String edited, TestPlan before) {
    try {
      TestPlan after = readerOf(edited).plan();
      Set<PlannedTest> added = new LinkedHashSet<>(after.tests());
      boolean keepsAll =
          added.containsAll(before.tests()) && after.groupFiles().equals(before.groupFiles());
      before.tests().forEach(added::remove);
      List<String> alsoIn =
          added.stream()
              .filter(test -> test.original().isPresent())
              .map(PlannedTest::group)
              .toList();
      added.removeIf(test -> test.original().isPresent());
      return added.stream()
          .map(test -> new Edit(edited, test.name(), alsoIn))
          .findAny()
          .filter(edit -> keepsAll && added.size() == 1);
    } catch (PackageException unusualLayout) {
      return Optional.empty();
    }
  }

  private GroupReader readerOf(String text) throws PackageException {
    return new GroupReader(folder, constants, YamlNode.parse(TestPlan.fileIn(folder), text));
  }
}
