package casestream.packages.icpc;

import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.SubmissionSettings;
import casestream.packages.model.TestArgs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The parts of an ICPC package that its tests are built with. It need not have any tests yet. */
public final class IcpcSources {
  private final Path folder;
  private final ProblemYaml problem;
  private final FolderLister lister;
  private final Warnings warnings;

  /** Gives the settings of {@code data/}, as they are or as they will be. */
  @FunctionalInterface
  public interface DataFiles {
    /** The text of the file at this path below {@code data/}; empty if there is none. */
    Optional<String> textOf(String path) throws IOException, PackageException;
  }

  public IcpcSources(Path folder, Warnings warnings) throws IOException, PackageException {
    this.folder = folder;
    this.warnings = warnings;
    lister = FolderLister.ofPackage(warnings);
    problem = ProblemYaml.read(FolderTree.child(folder, "problem.yaml"));
  }

  public Path data() throws IOException, PackageException {
    return FolderTree.child(folder, "data");
  }

  public SubmissionSettings settings() throws IOException, PackageException {
    return IcpcPackage.settings(folder, problem, lister);
  }

  public List<ProgramSource> inputValidators() throws IOException, PackageException {
    return new Validators(folder, problem, lister, warnings).inputValidators(List.of());
  }

  /** False for a problem that is interactive or has several passes, whose answers are empty. */
  public boolean answersAreOutputs() {
    return !problem.isInteractive() && !problem.isMultiPass();
  }

  public OptionalInt memoryMib() throws PackageException {
    return problem.limits().positiveInt("memory");
  }

  /** The programs in {@code submissions/accepted}, in the order of their names. */
  public List<Path> accepted() throws IOException, PackageException {
    return lister.programs(FolderTree.child(submissions(), "accepted"));
  }

  /** A program of the package, with what {@code submissions.yaml} says of it. */
  public ProgramSource sourceAt(Path program) throws IOException, PackageException {
    if (!program.startsWith(submissions()) || problem.version() == FormatVersion.LEGACY) {
      return ProgramSource.at(program);
    }
    YamlMap entries = YamlMap.read(FolderTree.child(submissions(), "submissions.yaml"), Map.of());
    return new SubmissionsYaml(
            entries, new RuleReader(problem.version(), List.of(), Optional.empty(), warnings))
        .source(submissions().relativize(program).toString(), program);
  }

  /** The arguments in force on the test of this name or, if that ends in a slash, in the group. */
  public TestArgs argsOf(String test, DataFiles files) throws IOException, PackageException {
    List<String> paths = new ArrayList<>();
    for (int end = 0; end >= 0; end = test.indexOf('/', end + 1)) {
      String group = end == 0 ? "" : test.substring(0, end + 1);
      paths.addAll(List.of(group + "testdata.yaml", group + "test_group.yaml"));
    }
    if (!test.endsWith("/")) {
      paths.add(test + ".yaml");
    }
    TestArgs args = TestArgs.NONE;
    for (String path : paths) {
      Optional<String> text = files.textOf(path);
      if (text.isPresent()) {
        args =
            TestSettings.override(
                args,
                YamlMap.parse(folder.resolve("data/" + path), text.get(), problem.constants()));
      }
    }
    return TestSettings.withFlagsOf(problem, args);
  }

  private Path submissions() throws IOException, PackageException {
    return FolderTree.child(folder, "submissions");
  }
}
