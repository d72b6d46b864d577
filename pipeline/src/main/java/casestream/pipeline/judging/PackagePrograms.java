package casestream.pipeline.judging;

import casestream.avro.BuildOutcome;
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
import casestream.pipeline.standings.RosterEntry;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.SandboxScope;
import casestream.stream.tasks.TaskOptions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Builds the programs of a package on this machine, and runs its input validators. */
record PackagePrograms(
    ProblemPackage contents,
    TaskOptions options,
    ProgramLoader loader,
    Listener listener,
    Cancellation cancellation) {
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

  /** The programs that the user named. The others are judged even if one cannot be built. */
  List<Candidate> named(List<String> specs, CompilerFlags flags) {
    return specs.parallelStream().distinct().map(spec -> candidate(spec, flags)).toList();
  }

  private Candidate candidate(String spec, CompilerFlags flags) {
    try {
      Program program = loader.loadUnderTest(spec, flags, options);
      if (Files.isSymbolicLink(Path.of(spec)) && options.sandbox() != SandboxScope.NONE) {
        listener.warning(spec + " is a link, so what is judged is " + Path.of(spec).toRealPath());
      }
      build(program, flags);
      return new Candidate(
          own(spec, BuildOutcome.BUILT, ""), Optional.empty(), Optional.of(program));
    } catch (BuildException e) {
      // A name that is no file is a mistake of the user's, and not of one program's author.
      if (!e.isCompileError() && !new File(spec).exists()) {
        throw ProgramLoader.refusal(e);
      }
      String message = ProgramLoader.describe(e);
      listener.info(message);
      BuildOutcome outcome =
          e.isCompileError() ? BuildOutcome.COMPILE_ERROR : BuildOutcome.UNSUPPORTED;
      return new Candidate(own(spec, outcome, message), Optional.empty(), Optional.empty());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void build(Program program, CompilerFlags flags) throws IOException, BuildException {
    loader.buildUnderTest(program, flags, options);
    if (options.sandbox() == SandboxScope.PROGRAM
        && !program.isFromSource()
        && !program.isCommand()) {
      listener.info(program.name() + " is an executable, which only --sandbox confines");
    }
  }

  private static RosterEntry own(String spec, BuildOutcome build, String message) {
    return new RosterEntry(spec, spec, build, message, Optional.empty(), true, false);
  }

  /** The package's submissions. They are in several languages, so only C and C++ get flags. */
  List<Candidate> submissions(CompilerFlags flags) {
    return contents.submissions().parallelStream()
        .map(submission -> candidate(submission, false, flags))
        .toList();
  }

  /** The accepted submissions that build, under names that no program of the user's has. */
  List<Candidate> forTiming(CompilerFlags flags) {
    return contents.submissions().parallelStream()
        .filter(submission -> submission.expected().isAccepted())
        .map(submission -> candidate(submission, true, flags))
        .filter(Candidate::maySetTheTimeLimit)
        .toList();
  }

  private Candidate candidate(Submission submission, boolean onlyForTiming, CompilerFlags flags) {
    Optional<Program> built = Optional.empty();
    BuildOutcome build = BuildOutcome.BUILT;
    String message = "";
    try {
      Program program = loader.loadUnderTest(submission.path().toString(), flags, options);
      if (!program.takesHeaders() && !flags.words().isEmpty()) {
        program = loader.loadUnderTest(program.name(), flags.withWords(List.of()), options);
      }
      build(program, flags);
      built = Optional.of(program);
    } catch (BuildException e) {
      message = ProgramLoader.describe(e);
      if (e.isCompileError()) {
        build = BuildOutcome.COMPILE_ERROR;
        listener.info(message);
      } else {
        build = BuildOutcome.UNSUPPORTED;
        listener.warning("not judged: " + message);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    RosterEntry entry =
        new RosterEntry(
            "submissions/" + submission.name() + (onlyForTiming ? RosterEntry.TIMING_REMARK : ""),
            submission.path().toString(),
            build,
            message,
            Optional.of(submission.expected().label()),
            submission.expected().isAccepted(),
            onlyForTiming);
    return new Candidate(entry, Optional.of(submission.expected()), built);
  }
}
