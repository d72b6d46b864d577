package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.TestFiles;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a package's {@code data/}: the tests, and the settings that each inherits. */
final class TestData {
  private static final List<String> JUDGED = List.of("sample", "secret");

  private final Path data;
  private final FormatVersion version;
  private final FolderLister lister;
  private final Warnings warnings;
  private final Map<Path, TestSettings> groups = new HashMap<>();
  private final Map<String, ValidatorArgs> validatorArgs = new HashMap<>();

  TestData(Path data, FormatVersion version, FolderLister lister, Warnings warnings) {
    this.data = data;
    this.version = version;
    this.lister = lister;
    this.warnings = warnings;
  }

  /** The tests in judging order. The problem's own flags precede those of a group or a test. */
  List<TestCase> read(List<String> problemFlags) throws IOException, PackageException {
    TestFiles files = new TestFiles(data, judgedFiles());
    List<TestCase> tests = new ArrayList<>();
    for (TestCase test : files.pair(List.of(".ans"))) {
      TestSettings settings = groupSettingsOf(test);
      Optional<Path> own = files.companion(test.input(), ".yaml");
      if (own.isPresent()) {
        settings = settings.overriddenBy(YamlMap.read(own.get()), warnings);
      }
      String name = withLowerCaseTop(test.name());
      List<String> flags =
          Stream.concat(problemFlags.stream(), settings.compareArgs().stream()).toList();
      tests.add(new TestCase(name, test.input(), test.answer(), flags));
      validatorArgs.put(name, settings.validatorArgs());
    }
    tests.sort(TestFiles.JUDGING_ORDER);
    return List.copyOf(tests);
  }

  /** By test name, for the tests that have been read. */
  Map<String, ValidatorArgs> validatorArgs() {
    return Map.copyOf(validatorArgs);
  }

  /** The order of judging and the rules for submissions go by {@code sample} and {@code secret}. */
  private static String withLowerCaseTop(String name) {
    int slash = name.indexOf('/');
    return name.substring(0, slash).toLowerCase(Locale.ROOT) + name.substring(slash);
  }

  private List<Path> judgedFiles() throws IOException, PackageException {
    for (Path entry : lister.entries(data)) {
      if (!JUDGED.contains(FileNames.lowerCaseName(entry))
          && (Files.isDirectory(entry) || FileNames.isInput(entry))) {
        warnings.add(entry, "not used: only the tests in sample/ and secret/ are");
      }
    }
    List<Path> files = new ArrayList<>();
    for (String name : JUDGED) {
      files.addAll(lister.files(FolderTree.child(data, name)));
    }
    refuseInputFiles(files);
    return files;
  }

  private void refuseInputFiles(List<Path> files) throws PackageException {
    for (Path file : files) {
      if (data.relativize(file).toString().toLowerCase(Locale.ROOT).contains(".files/")) {
        throw new PackageException(file, "tests with a .files folder are not supported");
      }
    }
  }

  private TestSettings groupSettingsOf(TestCase test) throws IOException, PackageException {
    Path folder = data;
    TestSettings settings = group(folder, TestSettings.DEFAULT);
    Path below = data.relativize(test.input());
    for (int depth = 0; depth < below.getNameCount() - 1; depth++) {
      folder = folder.resolve(below.getName(depth));
      settings = group(folder, settings);
    }
    return settings;
  }

  private TestSettings group(Path folder, TestSettings inherited)
      throws IOException, PackageException {
    TestSettings settings = groups.get(folder);
    if (settings == null) {
      settings = inherited.overriddenBy(YamlMap.read(groupFile(folder)), warnings);
      groups.put(folder, settings);
    }
    return settings;
  }

  /** Drafts of 2025-09 still used the legacy name. */
  private Path groupFile(Path folder) throws IOException, PackageException {
    Path current = FolderTree.child(folder, "test_group.yaml");
    Path legacy = FolderTree.child(folder, "testdata.yaml");
    if (!Files.exists(current)) {
      return legacy;
    }
    if (version == FormatVersion.LEGACY) {
      throw new PackageException(current, "needs problem_format_version: 2025-09 in problem.yaml");
    }
    if (Files.exists(legacy)) {
      throw new PackageException(legacy, "a group cannot have both this and test_group.yaml");
    }
    return current;
  }
}
