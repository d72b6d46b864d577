package casestream.pipeline.jury;

import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.run.Convention;
import casestream.judge.run.InputCheck;
import casestream.judge.run.Judge;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestCase;
import casestream.pipeline.programs.ProgramLoader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The input validators of a package that could be built. */
record InputValidators(
    Map<ProgramSource, Executable> built, ProblemPackage contents, LocalJudges judges) {

  /** A validator that does not compile ends the command. One that cannot run here is a finding. */
  static InputValidators build(PackageJury jury, LocalJudges judges, PackageFindings findings)
      throws IOException {
    List<ProgramSource> sources = jury.contents().jury().inputValidators();
    List<Optional<Executable>> executables =
        judges.map(sources, (source, unused) -> build(source, jury, findings));
    Map<ProgramSource, Executable> built = new LinkedHashMap<>();
    for (int i = 0; i < sources.size(); i++) {
      ProgramSource source = sources.get(i);
      executables.get(i).ifPresent(executable -> built.put(source, executable));
    }
    return new InputValidators(built, jury.contents(), judges);
  }

  private static Optional<Executable> build(
      ProgramSource source, PackageJury jury, PackageFindings findings) throws IOException {
    try {
      return Optional.of(jury.loader().built(jury.buildOwn(source)));
    } catch (BuildException e) {
      if (e.isCompileError()) {
        throw ProgramLoader.refusal(e);
      }
      findings.add(
          PackageFinding.Kind.SKIPPED,
          "the input validator " + source.name() + " is not run: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** What the first validator that does not accept a test's input says, after its name. */
  Optional<InputCheck> objection(TestCase test, Judge judge) throws IOException {
    for (Map.Entry<ProgramSource, Executable> validator : built.entrySet()) {
      InputCheck check = ask(validator.getValue(), test.args().of(validator.getKey()), test, judge);
      if (check.result() != InputCheck.Result.ACCEPTED) {
        String verb =
            check.result() == InputCheck.Result.REJECTED ? " rejects it: " : " fails on it: ";
        return Optional.of(
            new InputCheck(check.result(), validator.getKey().name() + verb + check.reason()));
      }
    }
    return Optional.empty();
  }

  private InputCheck ask(Executable validator, List<String> args, TestCase test, Judge judge)
      throws IOException {
    Convention convention = PackageJury.conventionOf(contents);
    JuryCache.Validation run =
        () ->
            judge.validate(
                validator,
                convention,
                args,
                PackageJury.filesOf(test),
                test.input(),
                judges.cancellation());
    List<String> words = Stream.concat(Stream.of(convention.name()), args.stream()).toList();
    return judges.cache().validate(validator, words, test, run);
  }
}
