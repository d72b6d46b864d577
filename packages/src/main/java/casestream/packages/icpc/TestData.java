package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.TestFiles;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.Sample;
import casestream.packages.model.TestArgs;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a package's {@code data/}: the tests, and the settings that each inherits. */
final class TestData {
  private static final List<String> JUDGED = List.of("sample", "secret");
  private static final List<String> FOR_VALIDATORS =
      List.of("invalid_input", "invalid_output", "valid_output");

  private static final Pattern IN_FILES_FOLDER = Pattern.compile("(?is)(.*?\\.files)/.*");

  private final Path data;
  private final ProblemYaml problem;
  private final FolderLister lister;
  private final Warnings warnings;
  private final Map<String, YamlMap> groups = new HashMap<>();
  private final Set<Path> settingsRead = new HashSet<>();

  TestData(Path data, ProblemYaml problem, FolderLister lister, Warnings warnings) {
    this.data = data;
    this.problem = problem;
    this.lister = lister;
    this.warnings = warnings;
  }

  /** The tests that submissions are judged on, in judging order. */
  List<TestCase> judged() throws IOException, PackageException {
    for (Path entry : lister.entries(data)) {
      String name = FileNames.lowerCaseName(entry);
      if (!JUDGED.contains(name)
          && !FOR_VALIDATORS.contains(name)
          && (Files.isDirectory(entry) || FileNames.isInput(entry))) {
        warnings.add(entry, "not used: the format has no such folder of tests");
      }
    }
    TestFiles files = filesOf(JUDGED);
    List<TestCase> tests = new ArrayList<>();
    for (TestCase test : files.pair(List.of(".ans"))) {
      tests.add(withSettings(test, files));
    }
    tests.sort(TestFiles.JUDGING_ORDER);
    warnOfUnused(files, tests);
    if (tests.stream().noneMatch(test -> test.name().startsWith("secret/"))) {
      boolean hasRecipe = Files.exists(data.resolveSibling("generators/generators.yaml"));
      warnings.add(
          data.resolve("secret"),
          "no tests here, so only the samples are judged"
              + (hasRecipe
                  ? "; 'casestream generate' builds them from generators/generators.yaml"
                  : ""));
    }
    return List.copyOf(tests);
  }

  /** Finds settings that are misnamed, or whose test or group does not exist. */
  private void warnOfUnused(TestFiles files, List<TestCase> tests)
      throws IOException, PackageException {
    for (String extension : List.of(".yaml", ".yml")) {
      files
          .unused(settingsRead, extension)
          .forEach(
              file ->
                  warnings.add(
                      file, "not used: it belongs to no test, and to no group that has tests"));
    }
    Set<Path> used =
        tests.stream().flatMap(test -> test.files().stream()).collect(Collectors.toSet());
    for (Path file : listed(JUDGED)) {
      Matcher extra = IN_FILES_FOLDER.matcher(data.relativize(file).toString());
      if (extra.matches() && !used.contains(data.resolve(extra.group(1)))) {
        warnings.add(data.resolve(extra.group(1)), "not used: no test has that name");
      }
    }
  }

  /** The inputs that must be rejected. */
  List<ValidatorTest> invalidInputs() throws IOException, PackageException {
    TestFiles files = filesOf(List.of("invalid_input"));
    List<ValidatorTest> tests = new ArrayList<>();
    for (Sample sample : files.samples(List.of())) {
      TestCase test = new TestCase(sample.name(), sample.input(), sample.input());
      tests.add(new ValidatorTest(withSettings(test, files), Optional.empty(), false));
    }
    return tests;
  }

  /** The outputs that must be accepted or rejected. A sample's {@code .out} must be accepted. */
  List<ValidatorTest> outputs() throws IOException, PackageException {
    TestFiles files = filesOf(List.of("invalid_output", "valid_output", "sample"));
    List<ValidatorTest> tests = new ArrayList<>();
    for (Sample sample : files.samples(List.of(".ans"))) {
      String name = withLowerCaseTop(sample.name());
      Optional<Path> output = files.companion(sample.input(), ".out");
      if (output.isPresent() && sample.answer().isPresent()) {
        TestCase test = new TestCase(name, sample.input(), sample.answer().get());
        tests.add(
            new ValidatorTest(withSettings(test, files), output, !name.startsWith("invalid_")));
      } else if (!name.startsWith("sample/")) {
        warnings.add(sample.input(), "not used, because it needs both an .ans and an .out file");
      }
    }
    return tests;
  }

  /** The folders of the judged tests, as a tree. */
  TestGroup tree(List<TestCase> tests) {
    return group("", tests.stream().map(TestCase::name).toList());
  }

  private TestGroup group(String name, List<String> tests) {
    int start = name.isEmpty() ? 0 : name.length() + 1;
    Map<String, List<String>> byFolder = new LinkedHashMap<>();
    for (String test : tests) {
      int slash = test.indexOf('/', start);
      if (slash > 0) {
        byFolder.computeIfAbsent(test.substring(0, slash), folder -> new ArrayList<>()).add(test);
      }
    }
    List<TestGroup> subgroups = new ArrayList<>();
    byFolder.forEach((folder, its) -> subgroups.add(group(folder, its)));
    return new TestGroup(name, Objects.requireNonNull(groups.get(name)), subgroups, tests);
  }

  private TestFiles filesOf(List<String> folders) throws IOException, PackageException {
    List<Path> files = listed(folders);
    files.removeIf(file -> IN_FILES_FOLDER.matcher(data.relativize(file).toString()).matches());
    return new TestFiles(data, files);
  }

  private List<Path> listed(List<String> folders) throws IOException, PackageException {
    List<Path> files = new ArrayList<>();
    for (String name : folders) {
      files.addAll(lister.files(FolderTree.child(data, name)));
    }
    return files;
  }

  /** The same test, with the settings of its folders and its own. */
  private TestCase withSettings(TestCase test, TestFiles files)
      throws IOException, PackageException {
    Path folder = data;
    TestArgs args = TestSettings.override(TestArgs.NONE, settingsOf(folder));
    Path below = data.relativize(test.input());
    for (int depth = 0; depth < below.getNameCount() - 1; depth++) {
      folder = folder.resolve(below.getName(depth));
      args = TestSettings.override(args, settingsOf(folder));
    }
    Optional<Path> own = files.companion(test.input(), ".yaml");
    if (own.isPresent()) {
      args = TestSettings.override(args, read(own.get()));
    }

    String stem = FileNames.withoutExtension(FileNames.name(test.input()));
    Path itsFiles = folder.resolve(stem + ".files");
    return new TestCase(
        withLowerCaseTop(test.name()),
        test.input(),
        test.answer(),
        TestSettings.withFlagsOf(problem, args),
        Files.isDirectory(itsFiles) ? Optional.of(itsFiles) : Optional.empty());
  }

  /** The order of judging and the rules for submissions go by {@code sample} and {@code secret}. */
  private static String withLowerCaseTop(String name) {
    int end = (name + "/").indexOf('/');
    return name.substring(0, end).toLowerCase(Locale.ROOT) + name.substring(end);
  }

  private YamlMap settingsOf(Path folder) throws IOException, PackageException {
    String name = withLowerCaseTop(data.relativize(folder).toString());
    YamlMap settings = groups.get(name);
    if (settings == null) {
      settings = read(groupFile(folder));
      groups.put(name, settings);
    }
    return settings;
  }

  private YamlMap read(Path file) throws IOException, PackageException {
    YamlMap settings = YamlMap.read(file, problem.constants());
    settingsRead.add(file);
    TestSettings.checkKeys(settings, problem.isScored(), warnings);
    return settings;
  }

  /** Drafts of 2025-09 still used the legacy name. */
  private Path groupFile(Path folder) throws IOException, PackageException {
    Path current = FolderTree.child(folder, "test_group.yaml");
    Path legacy = FolderTree.child(folder, "testdata.yaml");
    if (!Files.exists(current)) {
      return legacy;
    }
    if (problem.version() == FormatVersion.LEGACY) {
      throw new PackageException(current, "needs problem_format_version: 2025-09 in problem.yaml");
    }
    if (Files.exists(legacy)) {
      throw new PackageException(legacy, "a group cannot have both this and test_group.yaml");
    }
    return current;
  }
}
