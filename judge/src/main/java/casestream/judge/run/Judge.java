package casestream.judge.run;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.problems.api.Problem;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs programs and gives verdicts, for one thread at a time.
 *
 * <p>Every method checks its cancellation before each process, and at least every 100 ms while one
 * runs. If that throws, the process tree is killed, the exception passes on, and the judge stays
 * usable.
 */
public final class Judge implements Closeable {
  /** Under these, a validator gets the least that a program of the jury ever does. */
  private static final ResourceLimits LEAST_LIMITS =
      new ResourceLimits(Duration.ofSeconds(1), 1, 1);

  private final Workspace workspace;
  private final GeneratorRunner generators;
  private final InputChecker inputs;
  private final OutputChecker checker;
  private final Passes passes;
  private final Path callersFolder;

  /** A judge with a scratch folder of its own. Its spawner is built when first needed. */
  public Judge(BuildCache builds) throws IOException {
    workspace = new Workspace(builds);
    generators = new GeneratorRunner(workspace);
    inputs = new InputChecker(workspace);
    checker = new OutputChecker(workspace);
    passes = new Passes(builds, workspace, checker);
    callersFolder = workspace.scratch.folder("files");
  }

  /** A place for a file of the caller's, which the judge only removes when it closes. */
  public Path scratchFile(String name) {
    Path file = callersFolder.resolve(name).normalize();
    if (!callersFolder.equals(file.getParent())) {
      throw new IllegalArgumentException("not a plain file name: " + name);
    }
    return file;
  }

  /** The same for an answer, which no program may find beside its input. */
  public Path answerFile() {
    return workspace.answers.file("given");
  }

  /** The warnings since this was last called. */
  public Map<Warning, String> takeWarnings() {
    return workspace.takeWarnings();
  }

  /**
   * A place like {@link #scratchFile}, readied to be written anew as cheaply as its file system
   * allows.
   */
  public Path freshScratchFile(String name) throws IOException {
    return workspace.scratch.renew(scratchFile(name));
  }

  /** Copies a trial's files to a named place, where they last until that place is used again. */
  public Trial keep(Trial trial, String place) throws IOException {
    return workspace.keep(trial, place);
  }

  /** Generates an input from a seed, and judges the program on it. */
  public Trial judgeSeed(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    return workspace.confirmed(() -> generateAndJudge(setup, seed, cancellation), cancellation);
  }

  private Trial generateAndJudge(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    ProgramExit generated = runGenerator(setup, seed, cancellation);
    if (generated.endedWell()) {
      return validateAndJudge(setup, workspace.input, null, cancellation);
    }
    try (FileChannel unfinished = FileChannel.open(workspace.input, StandardOpenOption.WRITE)) {
      unfinished.truncate(Trial.HEAD_BYTES);
    }
    return failureOf(Role.GENERATOR, generated, workspace.input);
  }

  /** The input of a seed, valid until the next is generated; empty if the generator fails. */
  public Optional<Path> generate(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    return runGenerator(setup, seed, cancellation).endedWell()
        ? Optional.of(workspace.input)
        : Optional.empty();
  }

  /**
   * Validates an input, and judges the program on it.
   *
   * @param answer if null, the reference gives it; a checker or an interactor may do without
   *     either. With none of these, AC only means that the program ended well
   */
  public Trial judgeInput(
      JudgeSetup setup, Path input, @Nullable Path answer, Cancellation cancellation)
      throws IOException {
    return workspace.confirmed(
        () -> validateAndJudge(setup, input, answer, cancellation), cancellation);
  }

  private Trial validateAndJudge(
      JudgeSetup setup, Path input, @Nullable Path answer, Cancellation cancellation)
      throws IOException {
    Optional<Trial> refusal = inputs.refusal(setup, input, cancellation);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (answer != null) {
      return passes.judge(setup, input, answer, cancellation);
    }
    if (setup.has(Role.REFERENCE)) {
      return judgeByReference(setup, input, cancellation);
    }
    return setup.has(Role.CHECKER) || setup.has(Role.INTERACTOR)
        ? passes.judge(setup, input, workspace.empty, cancellation)
        : runUnchecked(setup, input, Checking.NOT_ASKED, cancellation);
  }

  private Trial judgeByReference(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    if (setup.has(Role.INTERACTOR)) {
      return interactByReference(setup, input, cancellation);
    }
    ProgramExit ended = workspace.runReference(setup, input, cancellation);
    if (setup.referenceBudget() != null && ended.overran()) {
      return runUnchecked(setup, input, Checking.REFERENCE_OVERRAN, cancellation);
    }
    if (!ended.endedWell()) {
      return failureOf(Role.REFERENCE, ended, input);
    }
    if (!ended.remark().isEmpty()) {
      return workspace.juryError(Role.REFERENCE, "the reference " + ended.remark(), ended, input);
    }
    Trial trial = passes.judge(setup, input, workspace.expected, cancellation);
    return trial.verdict() == Verdict.WA && Trial.isBlank(workspace.expected)
        ? trial.withNote("the reference printed nothing, so it may be the one at fault")
        : trial;
  }

  /** The reference talks to the interactor too, and what that writes of it is the answer. */
  private Trial interactByReference(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    Trial own = passes.solve(setup, Role.REFERENCE, input, workspace.expected, cancellation);
    if (own.verdict() == Verdict.AC) {
      return passes.judge(setup, input, workspace.expected, cancellation);
    }
    if (setup.referenceBudget() != null
        && (own.verdict() == Verdict.TLE || own.verdict() == Verdict.MLE)) {
      return runUnchecked(setup, input, Checking.REFERENCE_OVERRAN, cancellation);
    }
    Diagnosis why =
        own.diagnosis().culprit() == Role.INTERACTOR
            ? own.diagnosis().withNote("as it talked to the reference")
            : Diagnosis.of(
                Role.REFERENCE, "the reference got " + own.verdict() + ": " + own.detail());
    return own.withVerdict(Verdict.JE, why, own.stderr());
  }

  private Trial runUnchecked(JudgeSetup setup, Path input, Checking why, Cancellation cancellation)
      throws IOException {
    Trial run =
        setup.has(Role.INTERACTOR)
            ? passes.judge(setup.unchecked(), input, workspace.empty, cancellation)
            : workspace.runProgram(setup, input, workspace.empty, cancellation);
    return run.with(why, workspace.empty);
  }

  /** The same trial with the reference's answer to its input, if the reference gives one. */
  public Trial withAnswer(JudgeSetup setup, Trial trial, Cancellation cancellation)
      throws IOException {
    return setup.has(Role.REFERENCE)
            && !setup.has(Role.INTERACTOR)
            && workspace
                .runReference(setup.withWarmStarts(false), trial.input(), cancellation)
                .endedWell()
        ? trial.with(trial.checking(), workspace.expected)
        : trial;
  }

  /**
   * Runs the program to get an answer, as a reference is run, but under its own limits. AC means
   * that it ended well. The output is kept byte for byte. With an interactor, that must accept too,
   * and the output is what a testlib interactor wrote for the checker.
   */
  public Trial solve(JudgeSetup setup, Path input, Cancellation cancellation) throws IOException {
    return workspace.confirmed(() -> runForAnswer(setup, input, cancellation), cancellation);
  }

  private Trial runForAnswer(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    if (setup.has(Role.INTERACTOR)) {
      return passes.solve(setup, Role.PROGRAM, input, workspace.expected, cancellation);
    }
    Trial run = workspace.runProgram(setup, input, workspace.empty, false, cancellation);
    return run.verdict() == Verdict.AC && workspace.misplacedItsOutput()
        ? workspace.wrong(run, new OutputFault(OutputFault.NO_LINE, ""))
        : run;
  }

  /** Asks a validator about an input, with the test's files in its working folder. */
  public InputCheck validate(
      Executable validator,
      Convention convention,
      List<String> args,
      TestFiles files,
      Path input,
      Cancellation cancellation)
      throws IOException {
    JudgeSetup alone = new JudgeSetup(Map.of(), convention, List.of(), LEAST_LIMITS);
    return inputs.check(alone, new Validator("", validator, args), files, input, cancellation);
  }

  /**
   * Judges a given output by the set-up's checker or comparison, and runs no other program. The
   * set-up needs no {@link Role#PROGRAM}. The verdict is AC, WA or JE, of the first pass alone.
   */
  public Trial checkOutput(
      JudgeSetup setup, Path input, Path answer, Path output, Cancellation cancellation)
      throws IOException {
    Trial given = workspace.trialOfGiven(input, answer, output);
    return checker.check(setup.withWarmStarts(false), given, null, cancellation).trial();
  }

  /**
   * Runs a generator with these arguments, and copies what it makes. Returns why it failed.
   *
   * @param file where in its folder it leaves the input; empty if it prints it
   */
  public Optional<String> generateTo(
      Executable generator,
      List<String> args,
      Optional<String> file,
      Path to,
      Cancellation cancellation)
      throws IOException {
    JudgeSetup alone =
        new JudgeSetup(
            Map.of(Role.GENERATOR, generator), Convention.TESTLIB, List.of(), LEAST_LIMITS);
    return generators.copyTo(alone, args, file, to, cancellation);
  }

  /**
   * Makes a test: it runs the generator, then the validators, and then the program for the answer.
   *
   * @param solves whether an answer is wanted. The program does not run if the generator wrote one
   */
  public MadeTest makeTest(
      JudgeSetup setup, GeneratorCall call, boolean solves, Cancellation cancellation)
      throws IOException {
    Map<String, Path> files = new HashMap<>();
    Trial trial =
        workspace.confirmed(
            () -> {
              MadeTest made = generators.make(setup, call, cancellation);
              files.clear();
              files.putAll(made.files());
              return made.trial().verdict() == Verdict.AC
                  ? validateAndSolve(
                      setup,
                      made.trial().input(),
                      solves && !files.containsKey("ans"),
                      cancellation)
                  : made.trial();
            },
            cancellation);
    return new MadeTest(trial, files);
  }

  /** The same for an input that exists. */
  public Trial completeTest(JudgeSetup setup, Path input, boolean solves, Cancellation cancellation)
      throws IOException {
    return workspace.confirmed(
        () -> validateAndSolve(setup, input, solves, cancellation), cancellation);
  }

  private Trial validateAndSolve(
      JudgeSetup setup, Path input, boolean solves, Cancellation cancellation) throws IOException {
    Optional<Trial> refusal = inputs.refusal(setup, input, cancellation);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    return solves
        ? runForAnswer(setup, input, cancellation)
        : workspace.trialOfGiven(input, workspace.empty, workspace.empty);
  }

  /** Ends the resident processes of all other programs. */
  public void retainResidents(Collection<Executable> programs) throws IOException {
    workspace.retainResidents(programs);
  }

  /** Whether each of the set-up's validators accepts an input. */
  public boolean isLegal(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    return inputs.accepts(setup, input, cancellation);
  }

  /**
   * Judges legal cases of a built-in problem, many to a process, and narrows each failing group.
   *
   * @param keepGoing whether to go on after the first failure
   */
  public <C> CaseVerdicts judgeCases(
      JudgeSetup setup,
      Problem<C, ?> problem,
      List<C> cases,
      boolean keepGoing,
      FailureListener listener,
      Cancellation cancellation)
      throws IOException {
    CaseGroups<C> groups = new CaseGroups<>(workspace, problem, cancellation);
    return new GroupNarrowing<>(groups, workspace, setup, cases, keepGoing, listener).judge();
  }

  /** Runs the program once, on one input that holds all of these cases. */
  public <C> Trial judgeGroup(
      JudgeSetup setup, Problem<C, ?> problem, List<C> cases, Cancellation cancellation)
      throws IOException {
    return new CaseGroups<>(workspace, problem, cancellation).judge(setup, cases);
  }

  @Override
  public void close() throws IOException {
    try (workspace) {
      passes.close();
    }
  }

  private ProgramExit runGenerator(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    return generators.run(setup, List.of(Long.toString(seed)), cancellation);
  }

  private Trial failureOf(Role role, ProgramExit ended, Path input) throws IOException {
    return workspace.juryError(
        role, "the " + role.word() + " " + ended.description(), ended, input);
  }
}
