package casestream.cli.programs;

import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.judge.BuildException;
import casestream.judge.Convention;
import casestream.judge.Executable;
import casestream.judge.Judge;
import casestream.judge.Program;
import casestream.judge.packages.InputValidator;
import casestream.judge.packages.PackageException;
import casestream.judge.packages.ProblemPackage;
import casestream.judge.packages.Submission;
import casestream.judge.packages.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What happens on this machine before a package is judged: reading, building and validating. */
public record PackageSetup(Terminal terminal, Workbench workbench, ProblemPackage contents) {

  /** Reads a package, and says what in it is passed over. */
  public static PackageSetup read(Terminal terminal, Workbench workbench, Path folder)
      throws IOException {
    ProblemPackage contents;
    try {
      contents = ProblemPackage.read(folder);
    } catch (PackageException e) {
      throw Stop.badInput(String.valueOf(e.getMessage()));
    }
    contents.warnings().forEach(warning -> terminal.say("warning: " + warning));
    for (TestCase test : contents.tests()) {
      OwnSolverFeed.requireFits(test.input());
      OwnSolverFeed.requireFits(test.answer());
    }
    return new PackageSetup(terminal, workbench, contents);
  }

  /** The package's own output validator, built. */
  public Optional<Program> checker(Flags flags) throws IOException {
    if (contents.checker().isEmpty()) {
      return Optional.empty();
    }
    try {
      Program checker = Program.load(contents.checker().get(), flags.all());
      workbench.build(checker);
      return Optional.of(checker);
    } catch (BuildException e) {
      throw Workbench.refusal(e);
    }
  }

  /** Runs every input validator on every test, and refuses the package if one objects. */
  public void validateInputs(Flags flags) throws IOException {
    try (Judge judge = new Judge(workbench.toolbox().builds())) {
      for (InputValidator validator : contents.validators()) {
        Optional<Executable> built = build(validator, flags);
        for (TestCase test : built.isEmpty() ? List.<TestCase>of() : contents.tests()) {
          Optional<String> objection =
              judge.validate(
                  built.get(),
                  Convention.ICPC,
                  validator.argsFor(test),
                  test.input(),
                  terminal::checkpoint);
          if (objection.isPresent()) {
            throw Stop.badInput(
                test.input() + ": " + validator.name() + " rejects it: " + objection.get());
          }
        }
      }
    }
  }

  private Optional<Executable> build(InputValidator validator, Flags flags) throws IOException {
    try {
      return Optional.of(workbench.build(Program.load(validator.path(), flags.all())));
    } catch (BuildException e) {
      if (e.isCompileError()) {
        throw Workbench.refusal(e);
      }
      terminal.say(
          "warning: the input validator " + validator.name() + " is not run: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** The programs that the user named. One that does not compile keeps no other from its turn. */
  public List<Entrant> named(List<String> specs, Flags flags) {
    return specs.parallelStream().distinct().map(spec -> enter(spec, flags)).toList();
  }

  private Entrant enter(String spec, Flags flags) {
    try {
      Program program = workbench.prepare(spec, flags);
      return new Entrant(spec, spec, Optional.empty(), Optional.of(program), false);
    } catch (BuildException e) {
      if (!e.isCompileError()) {
        throw Workbench.refusal(e);
      }
      terminal.say(Workbench.describe(e));
      return new Entrant(spec, spec, Optional.empty(), Optional.empty(), true);
    }
  }

  /** The package's submissions. They are in several languages, so only C and C++ get flags. */
  public List<Entrant> submissions(Flags flags) {
    return contents.submissions().parallelStream()
        .map(submission -> enter(submission, "", flags))
        .toList();
  }

  /** The accepted submissions, under names that no program of the user's has. */
  public List<Entrant> models(Flags flags) {
    return contents.submissions().parallelStream()
        .filter(submission -> submission.expected().isAccepted())
        .map(submission -> enter(submission, " (for the time limit)", flags))
        .toList();
  }

  private Entrant enter(Submission submission, String remark, Flags flags) {
    Optional<Program> built = Optional.empty();
    boolean compileError = false;
    try {
      Program program = Program.load(submission.path(), flags.all());
      if (!program.takesHeaders() && !flags.words().isEmpty()) {
        program = Program.load(submission.path(), List.of());
      }
      workbench.build(program);
      built = Optional.of(program);
    } catch (BuildException e) {
      compileError = e.isCompileError();
      terminal.say((compileError ? "CE: " : "warning: not judged: ") + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Entrant(
        "submissions/" + submission.name() + remark,
        submission.path().toString(),
        Optional.of(submission.expected()),
        built,
        compileError);
  }
}
