package casestream.pipeline.jury;

import casestream.judge.build.Executable;
import casestream.judge.feedback.JuryFeedback;
import casestream.judge.run.InputCheck;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.LimitOverrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Checks a package's tests with its validators, and its validators with what they must reject. */
public final class PackageChecks {
  private final ProblemPackage contents;
  private final PackageJury jury;
  private final LocalJudges judges;
  private final PackageFindings findings;
  private final InputValidators validators;

  /** Builds the input validators. */
  public PackageChecks(PackageJury jury, LocalJudges judges, PackageFindings findings)
      throws IOException {
    this.contents = jury.contents();
    this.jury = jury;
    this.judges = judges;
    this.findings = findings;
    validators = InputValidators.build(jury, judges, findings);
  }

  /** Refuses the package if a validator does not accept one of these tests. */
  public void requireLegalInputs(List<TestCase> tests) throws IOException {
    Map<String, Path> places = new HashMap<>();
    contents.tests().forEach(test -> places.put(test.name(), test.input()));
    judges.map(
        validators.built().isEmpty() ? List.<TestCase>of() : tests,
        (test, judge) -> {
          Optional<InputCheck> objection = validators.objection(test, judge);
          if (objection.isPresent()) {
            String why = places.get(test.name()) + ": " + objection.get().reason();
            throw objection.get().result() == InputCheck.Result.REJECTED
                ? new BadInputException(why)
                : new UnfinishedException(why);
          }
          return test;
        });
  }

  /** Finds a package whose answers were never written. */
  public void findEmptyAnswers() {
    if (jury.programs().isEmpty()
        && contents.tests().stream().allMatch(test -> test.answer().toFile().length() == 0)) {
      findings.add(
          PackageFinding.Kind.VALIDATOR,
          "every answer file is empty, so a program that prints nothing passes");
    }
  }

  /** Finds inputs that occur twice, other than through a link or in two scored groups. */
  public void findRepeats(List<TestCase> tests) throws IOException {
    Map<List<String>, TestCase> first = new HashMap<>();
    for (TestCase test : tests) {
      List<String> key = new ArrayList<>(judges.cache().identityOf(test));
      if (contents.scoring().isPresent()) {
        // Polygon's groups are no folders, and show only in the validator's arguments.
        key.add(test.group() + " " + test.args().validators());
      }
      // An interactor may take its secret from the answer file.
      key.add(contents.jury().judgesOneOutput() ? "" : judges.cache().digestOf(test.answer()));
      key.addAll(test.args().compare());
      TestCase earlier = first.putIfAbsent(key, test);
      if (earlier != null && !Files.isSameFile(earlier.input(), test.input())) {
        findings.add(
            PackageFinding.Kind.REPEATED_INPUT,
            "test %s repeats the input of %s".formatted(test.name(), earlier.name()));
      }
    }
  }

  /** Tries the validators and the checker on the files that the package keeps for that. */
  public void runValidatorTests(List<ValidatorTest> tests) throws IOException {
    for (Optional<String> fault : judges.map(tests, this::faultOn)) {
      fault.ifPresent(text -> findings.add(PackageFinding.Kind.VALIDATOR, text));
    }
  }

  private Optional<String> faultOn(ValidatorTest one, Judge judge) throws IOException {
    TestCase test = one.test();
    if (one.output().isPresent()) {
      Trial trial = check(test, one.output().get(), judge);
      String said = trial.verdict() == Verdict.AC ? "" : ": " + trial.detail();
      return trial.verdict() == (one.isValid() ? Verdict.AC : Verdict.WA)
          ? Optional.empty()
          : Optional.of(
              "%s must be %s, but gets %s%s"
                  .formatted(
                      one.output().get(),
                      one.isValid() ? "accepted" : "rejected",
                      trial.verdict(),
                      said));
    }
    Optional<InputCheck> objection = validators.objection(test, judge);
    if (objection.isEmpty()) {
      return Optional.of(test.input() + " must be rejected, but no input validator rejects it")
          .filter(text -> !one.isValid());
    }
    return objection
        .filter(check -> one.isValid() || check.result() == InputCheck.Result.FAILED)
        .map(
            check ->
                "%s must be %s, but %s"
                    .formatted(
                        test.input(), one.isValid() ? "accepted" : "rejected", check.reason()));
  }

  /** Tries the validators and the checker on texts that no problem allows. */
  public void tryJunk(List<TestCase> tests) throws IOException {
    boolean checksOutputs =
        jury.programs().keySet().equals(Set.of(Role.CHECKER)) && contents.jury().judgesOneOutput();
    for (List<String> faults :
        judges.map(
            List.of(Junk.values()), (junk, judge) -> faultsOn(junk, tests, checksOutputs, judge))) {
      faults.forEach(text -> findings.add(PackageFinding.Kind.VALIDATOR, text));
    }
  }

  private List<String> faultsOn(Junk junk, List<TestCase> tests, boolean checksOutputs, Judge judge)
      throws IOException {
    List<String> faults = new ArrayList<>();
    TestCase first = tests.get(0);
    Path file = junk.writeTo(judge.scratchFile("junk-" + junk), first.input());
    boolean mayBeLegal =
        junk == Junk.EMPTY && tests.stream().anyMatch(test -> test.input().toFile().length() <= 1);
    if (!validators.built().isEmpty()
        && !mayBeLegal
        && validators.objection(first.movedTo(file, file), judge).isEmpty()) {
      faults.add("the input validators accept " + junk.describe("the input of " + first.name()));
    }
    // A checker may well stop reading once it has a right answer.
    if (checksOutputs && junk != Junk.APPENDED && isAcceptedOnAll(file, tests, judge)) {
      faults.add("on every test, the checker accepts " + junk.describe(""));
    }
    return faults;
  }

  /** An output that is accepted for no points does no harm. */
  private boolean isAcceptedOnAll(Path output, List<TestCase> tests, Judge judge)
      throws IOException {
    for (TestCase test : tests) {
      Trial trial = check(test, output, judge);
      JuryFeedback given = trial.feedback();
      if (trial.verdict() != Verdict.AC
          || Objects.equals(given.score(), 0.0)
          || Objects.equals(given.share(), 0.0)) {
        return false;
      }
    }
    return true;
  }

  private Trial check(TestCase test, Path output, Judge judge) throws IOException {
    List<String> args = jury.comparisonOn(test).args();
    if (jury.programs().isEmpty()) {
      ComparisonChoice.requireValid(args, "the flags of test " + test.name());
    }
    Map<Role, Executable> programs = jury.executables();
    programs.remove(Role.INTERACTOR);
    JudgeSetup setup =
        new JudgeSetup(programs, jury.convention(), args, LimitOverrides.DEFAULTS)
            .withConditions(jury.conditions());
    return judge.checkOutput(setup, test.input(), test.answer(), output, judges.cancellation());
  }
}
