package casestream.pipeline.judging;

import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.packages.model.InputValidator;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Submission;
import casestream.packages.model.TestCase;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Builds the programs of a package on this machine, and runs its input validators. */
record PackagePrograms(
    ProblemPackage contents, ProgramLoader loader, Listener listener, Cancellation cancellation) {
  /** The package's own output validator, built. */
  Optional<Program> checker(CompilerFlags flags) throws IOException {
    if (contents.checker().isEmpty()) {
      return Optional.empty();
    }
    try {
      Program checker = Program.load(contents.checker().get(), flags.all());
      loader.build(checker);
      return Optional.of(checker);
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }

  /** Runs every input validator on every test, and refuses the package if one objects. */
  void validateInputs(CompilerFlags flags) throws IOException {
    try (Judge judge = loader.trusted().newJudge()) {
      for (InputValidator validator : contents.validators()) {
        Optional<Executable> built = build(validator, flags);
        for (TestCase test : built.isEmpty() ? List.<TestCase>of() : contents.tests()) {
          Optional<String> objection =
              judge.validate(
                  built.get(),
                  Convention.ICPC,
                  validator.argsFor(test),
                  test.input(),
                  cancellation);
          if (objection.isPresent()) {
            throw new BadInputException(
                test.input() + ": " + validator.name() + " rejects it: " + objection.get());
          }
        }
      }
    }
  }

  private Optional<Executable> build(InputValidator validator, CompilerFlags flags)
      throws IOException {
    try {
      return Optional.of(loader.build(Program.load(validator.path(), flags.all())));
    } catch (BuildException e) {
      if (e.isCompileError()) {
        throw ProgramLoader.refusal(e);
      }
      listener.warning(
          "the input validator " + validator.name() + " is not run: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** The programs that the user named. The others are judged even if one does not compile. */
  List<Candidate> named(List<String> specs, CompilerFlags flags) {
    return specs.parallelStream().distinct().map(spec -> candidate(spec, flags)).toList();
  }

  private Candidate candidate(String spec, CompilerFlags flags) {
    try {
      Program program = loader.prepare(spec, flags);
      return new Candidate(spec, spec, Optional.empty(), Optional.of(program), false);
    } catch (BuildException e) {
      if (!e.isCompileError()) {
        throw ProgramLoader.refusal(e);
      }
      listener.info(ProgramLoader.describe(e));
      return new Candidate(spec, spec, Optional.empty(), Optional.empty(), true);
    }
  }

  /** The package's submissions. They are in several languages, so only C and C++ get flags. */
  List<Candidate> submissions(CompilerFlags flags) {
    return contents.submissions().parallelStream()
        .map(submission -> candidate(submission, "", flags))
        .toList();
  }

  /** The accepted submissions, under names that no program of the user's has. */
  List<Candidate> forTiming(CompilerFlags flags) {
    return contents.submissions().parallelStream()
        .filter(submission -> submission.expected().isAccepted())
        .map(submission -> candidate(submission, " (for the time limit)", flags))
        .toList();
  }

  private Candidate candidate(Submission submission, String remark, CompilerFlags flags) {
    Optional<Program> built = Optional.empty();
    boolean compileError = false;
    try {
      Program program = Program.load(submission.path(), flags.all());
      if (!program.takesHeaders() && !flags.words().isEmpty()) {
        program = Program.load(submission.path(), List.of());
      }
      loader.build(program);
      built = Optional.of(program);
    } catch (BuildException e) {
      compileError = e.isCompileError();
      if (compileError) {
        listener.info("CE: " + e.getMessage());
      } else {
        listener.warning("not judged: " + e.getMessage());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Candidate(
        "submissions/" + submission.name() + remark,
        submission.path().toString(),
        Optional.of(submission.expected()),
        built,
        compileError);
  }
}
