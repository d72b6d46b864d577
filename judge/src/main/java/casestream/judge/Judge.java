package casestream.judge;

import casestream.problems.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs programs and gives verdicts, for one thread at a time.
 *
 * <p>Every method calls its checkpoint before each process, and at least every 100 ms while one
 * runs. If the checkpoint throws, the process tree is killed, the exception passes on, and the
 * judge stays usable.
 */
public final class Judge implements Closeable {
  private static final ResourceLimits VALIDATOR_LIMITS =
      new ResourceLimits(Duration.ofSeconds(1), 1, 1).generous();

  private static final String GENERATOR = "generator";

  private final Bench bench;
  private final Checking checking;
  private final Path callersFolder;

  /** A judge with a scratch folder of its own. Its spawner is built when first needed. */
  public Judge(Builds builds) throws IOException {
    bench = new Bench(builds);
    checking = new Checking(bench);
    callersFolder = bench.scratch.folder("files");
  }

  /** A place for a file of the caller's, which the judge only removes when it closes. */
  public Path scratchFile(String name) {
    Path file = callersFolder.resolve(name).normalize();
    if (!callersFolder.equals(file.getParent())) {
      throw new IllegalArgumentException("not a plain file name: " + name);
    }
    return file;
  }

  /** Generates an input from a seed, and judges the program on it. */
  public Trial judgeSeed(Setup setup, long seed, Runnable checkpoint) throws IOException {
    Exit generated = generate(setup, seed, checkpoint);
    if (generated.hasCode(0)) {
      return judgeInput(setup, bench.input, null, checkpoint);
    }
    try (FileChannel unfinished = FileChannel.open(bench.input, StandardOpenOption.WRITE)) {
      unfinished.truncate(Trial.HEAD_BYTES);
    }
    return fault(GENERATOR, generated, setup, bench.input);
  }

  /** Whether the generator makes this input again from this seed. */
  public boolean regenerates(Setup setup, long seed, Path input, Runnable checkpoint)
      throws IOException {
    return generate(setup, seed, checkpoint).hasCode(0) && Files.mismatch(input, bench.input) < 0;
  }

  /** Whether a trial's detail says that the generator failed, so that its input is not a case. */
  public static boolean blamesGenerator(Verdict verdict, String detail) {
    return verdict == Verdict.JE && detail.startsWith("the " + GENERATOR + " ");
  }

  /**
   * Validates an input if there is a validator, and judges the program on it.
   *
   * @param answer if null, the reference gives it; a checker may do without either
   */
  public Trial judgeInput(Setup setup, Path input, @Nullable Path answer, Runnable checkpoint)
      throws IOException {
    ResourceLimits generous = setup.limits().generous();
    if (setup.validator() != null) {
      Exit exit =
          bench.run(setup.validator(), List.of(), input, Launch.NOTHING, generous, checkpoint);
      if (!setup.convention().accepts(exit)) {
        return bench.judgeError(rejection(exit, setup.convention(), generous), exit, input);
      }
    }
    Path expected = answer == null ? bench.empty : answer;
    if (answer == null && setup.reference() != null) {
      expected = bench.expected;
      Exit exit = bench.run(setup.reference(), List.of(), input, expected, generous, checkpoint);
      if (!exit.hasCode(0)) {
        return fault("reference", exit, setup, input);
      }
    } else if (answer == null && setup.checker() == null) {
      throw new IllegalArgumentException("judging needs an answer, a reference or a checker");
    }
    Trial run = bench.runProgram(setup, input, expected, checkpoint);
    return run.verdict() == Verdict.AC ? checking.check(setup, run, checkpoint) : run;
  }

  /** Only runs the program: AC means that it ended well. The output is kept byte for byte. */
  public Trial solve(Setup setup, Path input, Runnable checkpoint) throws IOException {
    return bench.runProgram(setup, input, bench.empty, checkpoint);
  }

  /** Why a validator does not accept an input; empty if it does. */
  public Optional<String> validate(
      Executable validator,
      Convention convention,
      List<String> args,
      Path input,
      Runnable checkpoint)
      throws IOException {
    Exit exit = bench.run(validator, args, input, Launch.NOTHING, VALIDATOR_LIMITS, checkpoint);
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
      Setup setup,
      Problem<C, ?> problem,
      List<C> cases,
      boolean keepGoing,
      FailureListener listener,
      Runnable checkpoint)
      throws IOException {
    Groups<C> groups = new Groups<>(bench, problem, checkpoint);
    return new Narrowing<>(groups, bench.scratch, setup, cases, keepGoing, listener).judge();
  }

  @Override
  public void close() throws IOException {
    bench.close();
  }

  Bench bench() {
    return bench;
  }

  /** Runs the generator into the bench's input. */
  Exit generate(Setup setup, long seed, Runnable checkpoint) throws IOException {
    if (setup.generator() == null) {
      throw new IllegalArgumentException("a seed needs a generator");
    }
    List<String> args = List.of(Long.toString(seed));
    ResourceLimits limits = setup.limits().generous();
    return bench.run(setup.generator(), args, Launch.NOTHING, bench.input, limits, checkpoint);
  }

  private Trial fault(String role, Exit exit, Setup setup, Path input) throws IOException {
    String detail = "the " + role + " " + exit.describe(setup.limits().generous());
    return bench.judgeError(detail, exit, input);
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
        + convention.mixUp(exit);
  }
}
