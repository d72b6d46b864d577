package casestream.judge.run;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.compare.Quoting;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.ResourceLimits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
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
  private static final ResourceLimits VALIDATOR_LIMITS =
      new ResourceLimits(Duration.ofSeconds(1), 1, 1).generous();

  private final Workspace workspace;
  private final OutputChecker checker;
  private final Path callersFolder;

  /** A judge with a scratch folder of its own. Its spawner is built when first needed. */
  public Judge(BuildCache builds) throws IOException {
    workspace = new Workspace(builds);
    checker = new OutputChecker(workspace);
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

  /** The same place, readied to be written anew as cheaply as its file system allows. */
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
    Exit generated = runGenerator(setup, seed, cancellation);
    if (generated.hasCode(0)) {
      return judgeInput(setup, workspace.input, null, cancellation);
    }
    try (FileChannel unfinished = FileChannel.open(workspace.input, StandardOpenOption.WRITE)) {
      unfinished.truncate(Trial.HEAD_BYTES);
    }
    return failureOf(Role.GENERATOR, generated, setup, workspace.input);
  }

  /** The input of a seed, valid until the next is generated; empty if the generator fails. */
  public Optional<Path> generate(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    return runGenerator(setup, seed, cancellation).hasCode(0)
        ? Optional.of(workspace.input)
        : Optional.empty();
  }

  /**
   * Validates an input if there is a validator, and judges the program on it.
   *
   * @param answer if null, the reference gives it; a checker may do without either. With none of
   *     the three, AC only means that the program ended well
   */
  public Trial judgeInput(
      JudgeSetup setup, Path input, @Nullable Path answer, Cancellation cancellation)
      throws IOException {
    Descriptor stdin = Descriptor.file(input);
    if (setup.has(Role.VALIDATOR)) {
      Exit exit = workspace.run(setup, Role.VALIDATOR, List.of(), stdin, null, cancellation);
      if (!setup.convention().accepts(exit)) {
        String why = rejection(exit, setup.convention(), setup.limitsOf(Role.VALIDATOR));
        Trial error = workspace.juryError(Role.VALIDATOR, why, exit, input);
        // A validator that uses assert rejects an input by aborting, so a signal counts too.
        boolean saidNo = exit.cause() == Exit.Cause.EXITED || exit.cause() == Exit.Cause.SIGNALLED;
        return saidNo ? error.with(Checking.INPUT_REJECTED, workspace.empty) : error;
      }
    }
    Path expected = answer == null ? workspace.empty : answer;
    if (answer == null && setup.has(Role.REFERENCE)) {
      expected = workspace.expected;
      Exit exit = workspace.run(setup, Role.REFERENCE, List.of(), stdin, expected, cancellation);
      if (setup.referenceBudget() != null && overran(exit)) {
        return solve(setup, input, cancellation).with(Checking.REFERENCE_OVERRAN, workspace.empty);
      }
      if (!exit.hasCode(0)) {
        return failureOf(Role.REFERENCE, exit, setup, input);
      }
    } else if (answer == null && !setup.has(Role.CHECKER)) {
      return solve(setup, input, cancellation).with(Checking.NOT_ASKED, workspace.empty);
    }
    Trial run = workspace.runProgram(setup, input, expected, cancellation);
    return run.verdict() == Verdict.AC ? checker.check(setup, run, cancellation) : run;
  }

  /** The same trial with the reference's answer to its input, if the reference gives one. */
  public Trial withAnswer(JudgeSetup setup, Trial trial, Cancellation cancellation)
      throws IOException {
    Descriptor stdin = Descriptor.file(trial.input());
    Path answer = workspace.expected;
    return setup.has(Role.REFERENCE)
            && workspace
                .run(setup, Role.REFERENCE, List.of(), stdin, answer, cancellation)
                .hasCode(0)
        ? trial.with(trial.checking(), answer)
        : trial;
  }

  /** Only runs the program: AC means that it ended well. The output is kept byte for byte. */
  public Trial solve(JudgeSetup setup, Path input, Cancellation cancellation) throws IOException {
    return workspace.runProgram(setup, input, workspace.empty, cancellation);
  }

  /** Why a validator does not accept an input; empty if it does. */
  public Optional<String> validate(
      Executable validator,
      Convention convention,
      List<String> args,
      Path input,
      Cancellation cancellation)
      throws IOException {
    Exit exit =
        workspace.run(
            validator, args, Descriptor.file(input), null, VALIDATOR_LIMITS, cancellation);
    return convention.accepts(exit)
        ? Optional.empty()
        : Optional.of(rejection(exit, convention, VALIDATOR_LIMITS));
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
    workspace.close();
  }

  private Exit runGenerator(JudgeSetup setup, long seed, Cancellation cancellation)
      throws IOException {
    List<String> args = List.of(Long.toString(seed));
    return workspace.run(
        setup, Role.GENERATOR, args, Descriptor.NOTHING, workspace.input, cancellation);
  }

  private static boolean overran(Exit exit) {
    return switch (exit.cause()) {
      case CPU, WALL, MEMORY -> true;
      default -> !exit.hasCode(0) && exit.wasRefusedMemory();
    };
  }

  private Trial failureOf(Role role, Exit exit, JudgeSetup setup, Path input) throws IOException {
    String detail = "the " + role.word() + " " + exit.describe(setup.limitsOf(role));
    return workspace.juryError(role, detail, exit, input);
  }

  private static String rejection(Exit exit, Convention convention, ResourceLimits limits) {
    if (exit.cause() != Exit.Cause.EXITED) {
      return "the validator " + exit.describe(limits);
    }
    String reason = exit.stderr().isBlank() ? "" : ": " + Quoting.line(exit.message());
    return "the validator rejected the input (exit code "
        + exit.code()
        + ")"
        + reason
        + convention.conventionHint(exit);
  }
}
