package casestream.pipeline.jury;

import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.judge.run.Conditions;
import casestream.judge.run.Convention;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.Role;
import casestream.judge.run.TestFiles;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestCase;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.stream.tasks.OutputComparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * What judges the outputs of a package's tests: its own checker and interactor, built, or else what
 * the user chose.
 *
 * @param programs the checker and the interactor, where there are any
 * @param comparison its arguments follow each test's own
 */
public record PackageJury(
    ProblemPackage contents,
    Map<Role, Program> programs,
    OutputComparison comparison,
    CompilerFlags flags,
    ProgramLoader loader) {

  /** Builds the checker and the interactor. If that fails, so does the command. */
  public static PackageJury build(
      ProblemPackage contents, ComparisonChoice choice, CompilerFlags given, ProgramLoader loader)
      throws IOException {
    CompilerFlags flags = given.forJury();
    Map<Role, ProgramSource> own = new EnumMap<>(Role.class);
    contents.jury().checker().ifPresent(source -> own.put(Role.CHECKER, source));
    contents.jury().interactor().ifPresent(source -> own.put(Role.INTERACTOR, source));
    if (own.isEmpty()) {
      return ofUsersChoice(contents, choice, flags, loader);
    }
    if (choice.isGiven()) {
      throw new BadInputException(
          "%s judges the outputs of its package, so no other comparison applies"
              .formatted(own.values().iterator().next().path()));
    }
    OutputComparison comparison = new OutputComparison(conventionOf(contents), List.of());
    PackageJury jury =
        new PackageJury(contents, new EnumMap<>(Role.class), comparison, flags, loader);
    for (Map.Entry<Role, ProgramSource> source : own.entrySet()) {
      try {
        jury.programs.put(source.getKey(), jury.buildOwn(source.getValue()));
      } catch (BuildException e) {
        throw ProgramLoader.refusal(e);
      }
    }
    return jury;
  }

  private static PackageJury ofUsersChoice(
      ProblemPackage contents, ComparisonChoice choice, CompilerFlags flags, ProgramLoader loader) {
    Map<Role, String> specs = new EnumMap<>(Role.class);
    Optional.ofNullable(choice.checker()).ifPresent(spec -> specs.put(Role.CHECKER, spec));
    Optional.ofNullable(choice.interactor()).ifPresent(spec -> specs.put(Role.INTERACTOR, spec));
    PackageJury jury =
        new PackageJury(contents, loader.require(specs, flags), choice.comparison(), flags, loader);
    for (TestCase test : contents.tests()) {
      ComparisonChoice.requireValid(
          jury.comparisonOn(test).args(), "the flags of test " + test.name());
    }
    return jury;
  }

  /** How the package's own programs are called. */
  public static Convention conventionOf(ProblemPackage contents) {
    return contents.format() == ProblemPackage.Format.POLYGON
        ? Convention.TESTLIB
        : Convention.ICPC;
  }

  /** Builds a program of the package that is not a submission. */
  public Program buildOwn(ProgramSource source) throws IOException, BuildException {
    PackageHints hints =
        new PackageHints(
            source.language(),
            source.entryPoint(),
            Optional.empty(),
            contents.settings().constants());
    Program program = Program.load(source.path(), flags.all(), hints);
    loader.build(program);
    return program;
  }

  public Convention convention() {
    return comparison.convention();
  }

  public OutputComparison comparisonOn(TestCase test) {
    return comparison.after(test.args().compare());
  }

  /** The checker and the interactor as they are launched here. */
  public Map<Role, Executable> executables() {
    Map<Role, Executable> built = new EnumMap<>(Role.class);
    programs.forEach((role, program) -> built.put(role, loader.built(program)));
    return built;
  }

  /** Those that all tests share. With no program they are ordinary, so any worker can judge. */
  public Conditions conditions() {
    if (programs.isEmpty()) {
      return Conditions.NONE;
    }
    JuryLimits limits =
        contents
            .limits()
            .jury()
            .map(own -> new JuryLimits(own.time(), own.memoryMib(), own.outputMib()))
            .orElse(JuryLimits.NONE);
    return new Conditions(
        contents.jury().passes(),
        List.of(),
        TestFiles.NONE,
        limits,
        contents.scoring().isPresent(),
        List.of());
  }

  /** The files that a test puts beside the program and the input validators. */
  public static TestFiles filesOf(TestCase test) {
    Map<String, Path> files = new TreeMap<>();
    test.files()
        .ifPresent(
            folder ->
                FileUtils.listFiles(folder.toFile(), null, true)
                    .forEach(
                        file ->
                            files.put(folder.relativize(file.toPath()).toString(), file.toPath())));
    files.values().forEach(InputFiles::requireFits);
    try {
      return new TestFiles(files);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(test.files().orElseThrow() + ": " + e.getMessage());
    }
  }
}
