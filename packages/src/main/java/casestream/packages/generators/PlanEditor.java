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
   */
  public record Edit(String text, String test) {}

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
      Optional<String> added = addedBy(edited, before);
      if (added.isPresent()) {
        return new Edit(edited, added.get());
      }
    }
    throw new PackageException(
        TestPlan.fileIn(folder),
        "a test cannot be added to "
            + group
            + " without a change to others; add '"
            + test
            + "' by hand");
  }

  /** The new test, if the text describes just that, links to it, and all that it did before. */
  private Optional<String> addedBy(String edited, TestPlan before) {
    try {
      TestPlan after = readerOf(edited).plan();
      Set<PlannedTest> added = new LinkedHashSet<>(after.tests());
      boolean keepsAll =
          added.containsAll(before.tests()) && after.groupFiles().equals(before.groupFiles());
      before.tests().forEach(added::remove);
      added.removeIf(test -> test.original().isPresent());
      return added.stream()
          .map(PlannedTest::name)
          .findAny()
          .filter(name -> keepsAll && added.size() == 1);
    } catch (PackageException unusualLayout) {
      return Optional.empty();
    }
  }

  private GroupReader readerOf(String text) throws PackageException {
    return new GroupReader(folder, constants, YamlNode.parse(TestPlan.fileIn(folder), text));
  }
}
