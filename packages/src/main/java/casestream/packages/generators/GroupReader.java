package casestream.packages.generators;

import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads the tree of groups, and names and includes their tests as BAPCtools does. */
final class GroupReader {
  /** In the order in which they are numbered. */
  private static final List<String> TOP_GROUPS =
      List.of(
          "sample",
          "secret",
          "invalid_output",
          "invalid_answer",
          "invalid_input",
          "valid_output",
          "testing_tool_test",
          "fuzz");

  private static final Pattern NAME = Pattern.compile("[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,200}");
  private static final int DEEPEST = 20;

  private final Path folder;
  private final YamlNode root;
  private final Warnings warnings = new Warnings();
  private final TestReader testReader;
  private final Map<String, PlannedTest> tests = new LinkedHashMap<>();
  private final Map<String, String> groupFiles = new TreeMap<>();
  private final Map<String, YamlNode> groups = new LinkedHashMap<>();

  /** The paths of the groups and tests that have each key so far, for {@code include}. */
  private final Map<String, List<String>> pathsByKey = new HashMap<>();

  /** Tests in lists are numbered through the whole file, and groups within their own list. */
  private int numberedTests;

  private int lastNumber;
  private int entries;

  /** An entry of a group's {@code data}. */
  private record Child(String key, YamlNode node) {}

  GroupReader(Path folder, Map<String, String> constants, YamlNode root) throws PackageException {
    this.folder = folder;
    this.root = root;
    GeneratorCommands commands =
        new GeneratorCommands(folder.resolve("generators"), new HashMap<>(), constants);
    testReader = new TestReader(folder, commands, warnings);
    YamlNode defined = root.entries("the file").get("generators");
    for (Map.Entry<String, YamlNode> generator :
        defined == null
            ? Set.<Map.Entry<String, YamlNode>>of()
            : defined.entries("generators").entrySet()) {
      List<Path> files = new ArrayList<>();
      for (YamlNode file : generator.getValue().items()) {
        files.add(commands.fileAt(file.text("a generator's file"), file));
      }
      if (files.isEmpty()) {
        throw generator.getValue().fault("the generator " + generator.getKey() + " has no files");
      }
      commands.defined().put(generator.getKey(), files);
    }
  }

  TestPlan plan() throws PackageException {
    if (isNumbered(root)) {
      throw root.fault("expected the top data to hold sample and secret as keys, but found a list");
    }
    count(root, 0);
    readGroup(root, "", Inherited.DEFAULTS);
    List<String> paths = groups.keySet().stream().filter(path -> !path.isEmpty()).toList();
    return new TestPlan(List.copyOf(tests.values()), groupFiles, paths, warnings.lines());
  }

  /** The entry of each group, by its path. This follows {@link #plan}. */
  Map<String, YamlNode> groups() {
    return groups;
  }

  /** Finds how many tests are numbered. Aliases could make a short file describe any number. */
  private void count(YamlNode group, int depth) throws PackageException {
    for (Child child : childrenOf(group)) {
      boolean isTest = TestReader.isTest(child.node);
      int own = isTest ? Math.max(1, TestReader.countsOf(child.node).size()) : 1;
      requireRoom(own, child.node);
      if (isTest) {
        numberedTests += isNumbered(group) ? own : 0;
      } else if (depth < DEEPEST) {
        count(child.node, depth + 1);
      } else {
        throw child.node.fault("groups may be at most " + DEEPEST + " deep");
      }
    }
  }

  private void requireRoom(int more, YamlNode node) throws PackageException {
    entries += more;
    if (entries > Counts.MOST_TESTS) {
      throw node.fault("the file may describe at most " + Counts.MOST_TESTS + " tests and groups");
    }
  }

  private void readGroup(YamlNode group, String path, Inherited inherited) throws PackageException {
    groups.put(path, group);
    Map<String, YamlNode> keys = group.entries("a group");
    Inherited settings = inherited.changedBy(keys, folder);
    for (String name : TestPlan.GROUP_FILES) {
      YamlNode content = keys.remove(name);
      if (content != null && !content.entries(name).isEmpty()) {
        groupFiles.put(below(path, name), content.asDocument());
      }
    }
    YamlNode include = keys.remove("include");
    List<PlannedTest> included = include == null ? List.of() : includedBy(include);
    if (keys.remove("data") == null && include == null && !keys.isEmpty() && !path.isEmpty()) {
      throw group.fault(
          "%s is neither a test nor a group: the key %s is unknown"
              .formatted(path, keys.keySet().iterator().next()));
    }
    keys.keySet().removeAll(path.isEmpty() ? Set.of("generators", "version") : Set.of());
    keys.forEach((key, value) -> TestReader.warnOfKey(key, value, warnings));
    readChildren(group, path, settings);
    for (PlannedTest test : included) {
      PlannedTest link =
          test.linkedAs(below(path, test.name().substring(test.group().length() + 1)));
      if (!link.equals(tests.get(link.name()))) {
        requireRoom(1, group);
        add(link, group);
      }
    }
  }

  private void readChildren(YamlNode group, String path, Inherited settings)
      throws PackageException {
    List<Child> children = path.isEmpty() ? topGroups() : childrenOf(group);
    int subgroups = 0;
    for (Child child : children) {
      subgroups += TestReader.isTest(child.node) ? 0 : 1;
    }
    boolean isNumbered = isNumbered(group);
    int subgroup = 0;
    for (Child child : children) {
      List<String> paths = pathsByKey.computeIfAbsent(child.key, key -> new ArrayList<>());
      if (TestReader.isTest(child.node)) {
        String key = child.key.replaceFirst("\\.in$", "");
        Supplier<String> names =
            () -> below(path, isNumbered ? numbered(key, ++lastNumber, numberedTests) : key);
        for (PlannedTest test : testReader.read(child.node, names, settings)) {
          requireName(test.name().substring(path.length() + 1), child.node);
          add(test, child.node);
          paths.add(test.name());
        }
      } else {
        String name = isNumbered ? numbered(child.key, ++subgroup, subgroups) : child.key;
        requireName(name, child.node);
        paths.add(below(path, name));
        readGroup(child.node, below(path, name), settings);
      }
    }
  }

  private List<Child> topGroups() throws PackageException {
    List<Child> known = new ArrayList<>();
    for (Child child : childrenOf(root)) {
      if (!TOP_GROUPS.contains(child.key)) {
        warnings.add(
            root.file(),
            child.node.remark(
                child.key + " is not built: data/ holds only " + String.join(", ", TOP_GROUPS)));
      } else if (!TestReader.isTest(child.node)) {
        known.add(child);
      } else if (!child.node.isNull()) {
        throw child.node.fault(
            "expected " + child.key + " to be a group, with its tests under the key data");
      }
    }
    known.sort(Comparator.comparingInt(child -> TOP_GROUPS.indexOf(child.key)));
    return known;
  }

  /** A list's entries in their order, or a map's in the order of their keys. */
  private static List<Child> childrenOf(YamlNode group) throws PackageException {
    YamlNode data = group.entries("a group").get("data");
    List<Child> children = new ArrayList<>();
    for (YamlNode item : data == null ? List.<YamlNode>of() : data.items()) {
      Map<String, YamlNode> named = new TreeMap<>(item.entries("data, or each entry of its list,"));
      if (isNumbered(group) && named.size() != 1) {
        throw item.fault(
            "expected one name in each entry of a list; a test's keys are indented further than its name");
      }
      named.forEach((key, node) -> children.add(new Child(key, node)));
    }
    return children;
  }

  private static boolean isNumbered(YamlNode group) throws PackageException {
    YamlNode data = group.entries("a group").get("data");
    return data != null && data.isList();
  }

  private List<PlannedTest> includedBy(YamlNode include) throws PackageException {
    List<PlannedTest> included = new ArrayList<>();
    for (YamlNode item : include.items()) {
      String key = item.text("include");
      List<String> paths = pathsByKey.getOrDefault(key, List.of());
      if (paths.size() != 1) {
        throw item.fault(
            "cannot include '%s': %s earlier test or group has that key"
                .formatted(key, paths.isEmpty() ? "no" : "more than one"));
      }
      tests.values().stream()
          .filter(test -> (test.name() + "/").startsWith(paths.get(0) + "/"))
          .forEach(included::add);
    }
    return included;
  }

  private void add(PlannedTest test, YamlNode entry) throws PackageException {
    if (tests.putIfAbsent(test.name(), test) != null) {
      throw entry.fault("two tests would be called " + test.name());
    }
  }

  /** The settings of a test that had the name of a group's file would replace that. */
  private static void requireName(String name, YamlNode entry) throws PackageException {
    if (!NAME.matcher(name).matches() || TestPlan.GROUP_FILES.contains(name + ".yaml")) {
      throw entry.fault(
          "'"
              + name
              + "' cannot be the name of a test or a group; use letters, digits, _, . and -");
    }
  }

  private static String numbered(String key, int number, int greatest) {
    return Counts.padded(number, Integer.toString(greatest).length())
        + (key.isEmpty() ? "" : "-" + key);
  }

  private static String below(String group, String name) {
    return group.isEmpty() ? name : group + "/" + name;
  }
}
