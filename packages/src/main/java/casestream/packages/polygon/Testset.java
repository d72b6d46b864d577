package casestream.packages.polygon;

import casestream.packages.files.FileNames;
import casestream.packages.files.Warnings;
import casestream.packages.model.GeneratorLine;
import casestream.packages.model.PackageException;
import casestream.packages.model.PackageLimits;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestArgs;
import casestream.packages.model.TestCase;
import casestream.packages.model.TimeRule;
import casestream.packages.model.ValidatorArgs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The testset that is judged.
 *
 * @param entries one for each test, in order
 */
record Testset(XmlElement element, String name, List<Entry> entries) {

  /** A test, and its {@code <test>}. */
  record Entry(TestCase test, XmlElement element) {
    /** "" if it is in none. */
    String group() {
      return element.attribute("group").orElse("");
    }
  }

  /** The one called {@code tests}, or else the first. */
  static Testset mainOf(XmlElement judging, Warnings warnings) throws PackageException {
    XmlElement main =
        judging.all("testset").stream()
            .filter(testset -> testset.attribute("name").equals(Optional.of("tests")))
            .findFirst()
            .orElse(judging.required("testset"));
    String name = main.requiredAttribute("name");
    for (XmlElement other : judging.all("testset")) {
      if (!other.equals(main)) {
        warnings.add(
            judging.file(), "the testset " + other.requiredAttribute("name") + " is not judged");
      }
    }
    List<Entry> entries = new ArrayList<>();
    for (XmlElement test : main.all("tests/test")) {
      Path input = main.numbered("input-path-pattern", entries.size() + 1);
      Path answer = main.numbered("answer-path-pattern", entries.size() + 1);
      TestArgs args = validatorArgs(Optional.of(name), test.attribute("group"));
      String number = "%02d".formatted(entries.size() + 1);
      entries.add(new Entry(new TestCase(number, input, answer, args, Optional.empty()), test));
    }
    if (entries.isEmpty()) {
      throw main.fault("the testset " + name + " has no tests");
    }
    if (!main.all("test-count").isEmpty() && main.positive("test-count") != entries.size()) {
      throw main.fault(
          "test-count is %d, but the testset lists %d"
              .formatted(main.positive("test-count"), entries.size()));
    }
    return new Testset(main, name, entries);
  }

  /** A testlib validator is told the testset and the group. */
  static TestArgs validatorArgs(Optional<String> testset, Optional<String> group) {
    List<String> words = new ArrayList<>();
    testset.ifPresent(name -> words.addAll(List.of("--testset", name)));
    group.ifPresent(name -> words.addAll(List.of("--group", name)));
    return new TestArgs(List.of(), List.of(), new ValidatorArgs(words, Map.of()));
  }

  List<TestCase> tests() {
    return entries.stream().map(Entry::test).toList();
  }

  /** The names of a group's tests. */
  Set<String> testsIn(String group) {
    return entries.stream()
        .filter(entry -> entry.group().equals(group))
        .map(entry -> entry.test.name())
        .collect(Collectors.toSet());
  }

  PackageLimits limits() throws PackageException {
    long mebibytes = Math.max(1, element.positive("memory-limit") >> 20);
    return new PackageLimits(
        TimeRule.usual(Optional.of(Duration.ofMillis(element.positive("time-limit")))),
        OptionalInt.of((int) Math.min(Integer.MAX_VALUE, mebibytes)),
        OptionalInt.empty(),
        OptionalInt.empty(),
        Optional.empty());
  }

  /** How to make each input that the package does not hold. */
  Map<String, GeneratorLine> generators(List<XmlElement> executables) throws PackageException {
    Map<String, GeneratorLine> lines = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (!Files.exists(entry.test.input())) {
        String command =
            entry
                .element
                .attribute("cmd")
                .orElseThrow(
                    () ->
                        new PackageException(
                            entry.test.input(), "missing, and no generator line makes it"));
        List<String> words = List.of(command.strip().split("\\s+"));
        lines.put(
            entry.test.name(),
            new GeneratorLine(
                generator(words.get(0), executables),
                words.subList(1, words.size()),
                entry.element.attribute("from-file")));
      }
    }
    return lines;
  }

  private ProgramSource generator(String name, List<XmlElement> executables)
      throws PackageException {
    for (XmlElement executable : executables) {
      Path path = element.inPackage(executable.required("source").requiredAttribute("path"));
      if (FileNames.withoutExtension(FileNames.name(path)).equals(name)) {
        return executable.source();
      }
    }
    throw element.fault("a test needs the generator " + name + ", which is not an <executable>");
  }
}
