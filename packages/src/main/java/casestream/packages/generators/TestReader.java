package casestream.packages.generators;

import casestream.packages.files.Links;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** Reads the entry of a test. */
record TestReader(Path folder, GeneratorCommands commands, Warnings warnings) {
  private static final Set<String> PICTURES = Set.of("png", "jpg", "svg", "pdf");
  private static final Set<String> LINKED =
      Set.of("in.statement", "ans.statement", "in.download", "ans.download");
  private static final List<String> TEXTS =
      PlannedTest.EXTENSIONS.stream().filter(extension -> !PICTURES.contains(extension)).toList();

  /** Whether an entry is a test, and not a group. */
  static boolean isTest(YamlNode entry) throws PackageException {
    return !entry.isMap()
        || entry.entries("an entry").keySet().stream()
            .anyMatch(
                key ->
                    TEXTS.contains(key)
                        || Set.of("generate", "copy", "count", "match").contains(key));
  }

  /** The values of an entry's count; none if it has no such key. */
  static List<Long> countsOf(YamlNode entry) throws PackageException {
    YamlNode count = entry.isMap() ? entry.entries("a test").get("count") : null;
    return count == null ? List.of() : Counts.valuesOf(count);
  }

  /** One test for each value of the entry's count. {@code names} gives the name of the next. */
  List<PlannedTest> read(YamlNode entry, Supplier<String> names, Inherited inherited)
      throws PackageException {
    List<Long> counts = countsOf(entry);
    if (counts.isEmpty()) {
      return List.of(read(entry, names.get(), OptionalLong.empty(), inherited));
    }
    LongFunction<String> suffixes = Counts.suffixes(counts);
    List<PlannedTest> tests = new ArrayList<>();
    for (long count : counts) {
      PlannedTest test =
          read(entry, names.get() + suffixes.apply(count), OptionalLong.of(count), inherited);
      tests.add(
          !tests.isEmpty() && repeats(test, tests.get(0))
              ? tests.get(0).linkedAs(test.name())
              : test);
    }
    return tests;
  }

  private static boolean repeats(PlannedTest test, PlannedTest first) {
    return test.generator().filter(GeneratorCommand::isSeeded).isEmpty()
        && test.generator()
            .map(GeneratorCommand::args)
            .equals(first.generator().map(GeneratorCommand::args));
  }

  private PlannedTest read(YamlNode entry, String name, OptionalLong count, Inherited inherited)
      throws PackageException {
    if (entry.isNull() || entry.isList()) {
      throw entry.fault(
          "expected a generator's line, or keys such as in or copy, for the test " + name);
    }
    Map<String, YamlNode> keys =
        entry.isMap()
            ? entry.entries("a test")
            : new HashMap<>(
                Map.of(entry.text("a test").matches("\\S+\\.in") ? "copy" : "generate", entry));
    Inherited settings = inherited.changedBy(keys, folder);
    keys.remove("count");
    YamlNode line = keys.remove("generate");
    YamlNode copy = keys.remove("copy");
    Map<String, String> links = takeLinks(keys);
    PlannedTest test =
        new PlannedTest(
            name,
            line == null ? Optional.empty() : Optional.of(commands.read(line, count, settings)),
            copy == null ? Map.of() : copiedBy(copy),
            takeTexts(keys),
            links,
            settings.solution(),
            Optional.empty());
    requireOneInput(test, entry);
    for (Map.Entry<String, YamlNode> key : keys.entrySet()) {
      if (Set.of("data", "include").contains(key.getKey())) {
        throw key.getValue()
            .fault(
                "the key "
                    + key.getKey()
                    + " is for a group, but the other keys of "
                    + name
                    + " are for a test");
      }
      warnOfKey(key.getKey(), key.getValue(), warnings);
    }
    return test;
  }

  /** Names a key that has no effect. */
  static void warnOfKey(String key, YamlNode value, Warnings warnings) {
    boolean isOfTheFormat =
        Set.of("match", "visualizer", "gitignore_generated", "parallel", "type").contains(key);
    // One of these may stand in every test, so it is named once, and with no line.
    warnings.add(
        value.file(),
        isOfTheFormat
            ? "the key " + key + " is not supported, and ignored"
            : value.remark("the key " + key + " is unknown, and ignored"));
  }

  private static void requireOneInput(PlannedTest test, YamlNode entry) throws PackageException {
    Set<String> given = new HashSet<>(test.copied().keySet());
    given.addAll(test.texts().keySet());
    if (test.generator().isPresent() && given.contains("in")) {
      throw entry.fault(
          "the test " + test.name() + " has both a generator and an input of its own");
    }
    boolean isOnlyShown =
        test.name().startsWith("sample/")
            && (given.contains("in.statement") || given.contains("interaction"));
    if (test.generator().isEmpty() && !given.contains("in") && !isOnlyShown) {
      throw entry.fault(
          "the test "
              + test.name()
              + " has no input: give it generate, in, or a copy that has an .in file");
    }
  }

  private Map<String, Path> copiedBy(YamlNode copy) throws PackageException {
    Path stem = commands.placeOf(copy.text("copy").replaceFirst("\\.in$", ""), copy);
    Map<String, Path> files = new TreeMap<>();
    for (String extension : PlannedTest.EXTENSIONS) {
      Path file = Links.requireUnbroken(Path.of(stem + "." + extension));
      if (Files.isRegularFile(file)) {
        requireOutsideData(file, copy);
        files.put(extension, file);
      }
    }
    if (files.isEmpty()) {
      throw copy.fault("there is no " + stem + ".in to copy");
    }
    return files;
  }

  /** Such a file would be taken for one that was built, and so might be deleted. */
  private void requireOutsideData(Path file, YamlNode copy) throws PackageException {
    try {
      Path data = folder.resolve("data");
      if (Files.exists(data) && file.toRealPath().startsWith(data.toRealPath())) {
        throw copy.fault(file + " lies in data/, which is built anew; move it to generators/");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> takeLinks(Map<String, YamlNode> keys) throws PackageException {
    Map<String, String> links = new TreeMap<>();
    for (String extension : LINKED) {
      YamlNode value = keys.get(extension);
      YamlNode link = value != null && value.isMap() ? value.entries(extension).get("link") : null;
      if (link != null) {
        String target = link.text("link");
        String kind = extension.substring(0, extension.indexOf('.'));
        if (!target.equals(kind) && !(LINKED.contains(target) && target.startsWith(kind))) {
          throw link.fault("%s cannot link to %s".formatted(extension, target));
        }
        links.put(extension, target);
        keys.remove(extension);
      }
    }
    return links;
  }

  private static Map<String, String> takeTexts(Map<String, YamlNode> keys) throws PackageException {
    Map<String, String> texts = new TreeMap<>();
    for (String extension : TEXTS) {
      YamlNode value = keys.remove(extension);
      if (value != null) {
        String text =
            extension.equals("yaml") && value.isMap() ? value.asDocument() : value.text(extension);
        texts.put(extension, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
      }
    }
    return texts;
  }
}
