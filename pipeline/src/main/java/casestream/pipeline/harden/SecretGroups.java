package casestream.pipeline.harden;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderTree;
import casestream.packages.generators.PlannedTest;
import casestream.packages.generators.TestPlan;
import casestream.packages.model.TestCase;
import casestream.pipeline.messages.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The groups that a new test could go in, as paths under {@code data/}.
 *
 * @param all in their order
 * @param withTests those that directly hold tests
 */
record SecretGroups(List<String> all, Set<String> withTests) {
  private static final String TOP = "secret";

  /** Those in {@code data/}, and those that a generators.yaml describes. */
  static SecretGroups of(Path data, List<TestCase> tests, Optional<TestPlan> plan)
      throws IOException {
    List<String> all = new ArrayList<>(plan.map(TestPlan::groups).orElse(List.of()));
    all.removeIf(group -> !group.startsWith(TOP + "/"));
    collect(data, TOP, all);
    Stream<String> planned =
        plan.stream().flatMap(one -> one.tests().stream()).map(PlannedTest::group);
    return new SecretGroups(
        all.stream()
            .distinct()
            .sorted(Comparator.comparing(SecretGroups::withWideNumbers))
            .toList(),
        Stream.concat(planned, tests.stream().map(TestCase::group)).collect(Collectors.toSet()));
  }

  /** So that g10 follows g9. */
  private static String withWideNumbers(String name) {
    return Pattern.compile("[0-9]{1,18}")
        .matcher(name)
        .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
  }

  private static void collect(Path data, String group, List<String> all) throws IOException {
    for (Path folder : FolderTree.visibleFolders(data.resolve(group))) {
      String name = group + "/" + FileNames.name(folder);
      if (!name.endsWith(".files")) {
        all.add(name);
        collect(data, name, all);
      }
    }
  }

  /**
   * Subtasks come in the order of their bounds, so this goes down the last ones until it finds
   * tests.
   */
  String mostGeneral() {
    String chosen = TOP;
    while (!withTests.contains(chosen)) {
      String parent = chosen;
      Optional<String> last =
          all.stream()
              .filter(group -> group.substring(0, group.lastIndexOf('/')).equals(parent))
              .reduce((earlier, later) -> later);
      if (last.isEmpty()) {
        break;
      }
      chosen = last.get();
    }
    return chosen;
  }

  /** The group that the user means by its path, or by the end of that. */
  String named(String name) {
    String end = "/" + name.replaceAll("^.*data/(?=" + TOP + ")|/+$", "");
    List<String> known = Stream.concat(Stream.of(TOP), all.stream()).toList();
    List<String> found = known.stream().filter(group -> ("/" + group).endsWith(end)).toList();
    if (found.size() != 1) {
      throw new BadInputException(
          "--group %s must name one of these groups: %s".formatted(name, String.join(", ", known)));
    }
    return found.get(0);
  }
}
