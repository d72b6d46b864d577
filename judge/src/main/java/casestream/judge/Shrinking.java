package casestream.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.problems.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a smaller input that fails with the same verdict.
 *
 * <p>Each method first runs the original, whatever the budget, since there must be a trial to
 * return. The budget starts after that run, and interrupts any later one.
 */
public final class Shrinking {
  /** Text is taken apart in memory, at some tens of bytes for each token. */
  private static final long LARGEST_TEXT = 8 << 20;

  /** An input this small is read at a glance, and not worth a search of more seeds. */
  private static final long TINY_BYTES = 8;

  private static final int REPEATS = 4;

  private final Judge judge;
  private final Bench bench;
  private final Setup setup;
  private final Duration budget;
  private final Runnable checkpoint;

  /** Shrinks with this judge, which nothing else may use meanwhile. */
  public Shrinking(Judge judge, Setup setup, Duration budget, Runnable checkpoint) {
    this.judge = judge;
    this.bench = judge.bench();
    this.setup = setup;
    this.budget = budget;
    this.checkpoint = checkpoint;
  }

  /**
   * Shrinks cases of a built-in problem, greedily, until no single step still fails.
   *
   * @param steps yields legal, strictly smaller cases, boldest first
   */
  public <C> Shrunk cases(
      Problem<C, ?> problem, List<C> cases, Function<C, Iterable<C>> steps, Verdict verdict)
      throws IOException {
    Descent<List<C>> descent =
        new Descent<>(
            cases, verdict, (some, stop) -> new Groups<>(bench, problem, stop).judge(setup, some));
    return descent.run(
        Ending.MINIMAL,
        () -> {
          int before;
          do {
            before = descent.steps;
            Subsets.minimise(descent.smallest, descent::take, () -> true);
            for (int index = 0; index < descent.smallest.size(); index++) {
              shrinkCase(descent, index, steps);
            }
            // A lone case is at its fixed point already; several may have freed each other.
          } while (descent.steps > before && descent.smallest.size() > 1);
        });
  }

  /** Shrinks any judge text, by steps that the set-up's validator accepts. */
  public Shrunk text(Path input, Verdict verdict) throws IOException {
    Executable validator = setup.validator();
    if (validator == null) {
      throw new IllegalArgumentException("shrinking text needs a validator");
    }
    Path original = setAside(input);
    Descent<Path> descent = ofFiles(original, verdict, setup.withoutValidator());
    if (Files.size(original) > LARGEST_TEXT) {
      return descent.run(Ending.TOO_LARGE, () -> {});
    }
    TextShrinker.Oracle oracle =
        candidate -> {
          Files.writeString(bench.scratch.renew(bench.input), candidate, ISO_8859_1);
          if (judge
              .validate(validator, setup.convention(), List.of(), bench.input, descent::check)
              .isPresent()) {
            return TextShrinker.Answer.ILLEGAL;
          }
          return takeFile(descent) ? TextShrinker.Answer.FAILS : TextShrinker.Answer.PASSES;
        };
    String text = Files.readString(original, ISO_8859_1);
    return descent.run(
        Ending.MINIMAL, () -> new TextShrinker(text, oracle, descent::check).shrink());
  }

  /** Keeps the smallest failing input among this one and those of so many more seeds. */
  public Shrunk seeds(Path input, long firstSeed, int maxSeeds, Verdict verdict)
      throws IOException {
    Descent<Path> descent = ofFiles(setAside(input), verdict, setup);
    Shrunk shrunk =
        descent.run(
            Ending.SEARCHED,
            () -> {
              for (int offset = 0;
                  offset < maxSeeds && Files.size(descent.smallest) > TINY_BYTES;
                  offset++) {
                long seed = firstSeed + offset;
                if (judge.generate(setup, seed, descent::check).hasCode(0)
                    && Files.size(bench.input) < Files.size(descent.smallest)
                    && takeFile(descent)) {
                  descent.seed = OptionalLong.of(seed);
                }
              }
            });
    return shrunk.ending() == Ending.OUT_OF_TIME
        ? new Shrunk(shrunk.trial(), shrunk.steps(), Ending.SEARCHED, shrunk.seed())
        : shrunk;
  }

  private static <C> void shrinkCase(
      Descent<List<C>> descent, int index, Function<C, Iterable<C>> steps) throws IOException {
    Iterator<C> untried = steps.apply(descent.smallest.get(index)).iterator();
    while (untried.hasNext()) {
      List<C> candidate = new ArrayList<>(descent.smallest);
      candidate.set(index, untried.next());
      if (descent.take(candidate)) {
        untried = steps.apply(candidate.get(index)).iterator();
      }
    }
  }

  private Descent<Path> ofFiles(Path original, Verdict verdict, Setup under) {
    return new Descent<>(
        original, verdict, (file, stop) -> judge.judgeInput(under, file, null, stop));
  }

  /** Tries the bench's input as a step. It is about to be overwritten, so a step is set aside. */
  private boolean takeFile(Descent<Path> descent) throws IOException {
    if (!descent.take(bench.input)) {
      return false;
    }
    descent.smallest = setAside(bench.input);
    return true;
  }

  private Path setAside(Path input) throws IOException {
    return Files.copy(input, bench.scratch.file("smallest"), StandardCopyOption.REPLACE_EXISTING);
  }

  @FunctionalInterface
  private interface Attempt<T> {
    Trial judge(T candidate, Runnable checkpoint) throws IOException;
  }

  @FunctionalInterface
  private interface Search {
    void run() throws IOException;
  }

  private static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** One failure on its way down: the smallest input so far, its trial, and the clock. */
  private final class Descent<T> {
    private final Verdict verdict;
    private final Attempt<T> attempt;
    private T smallest;
    private int steps;
    private OptionalLong seed = OptionalLong.empty();
    private @Nullable Trial best;
    private long began;

    Descent(T original, Verdict verdict, Attempt<T> attempt) {
      this.smallest = original;
      this.verdict = verdict;
      this.attempt = attempt;
    }

    Shrunk run(Ending whenDone, Search search) throws IOException {
      Trial first = attempt.judge(smallest, checkpoint);
      keep(first);
      began = System.nanoTime();
      try {
        if (first.verdict() != verdict || !repeats()) {
          return result(Ending.FLAKY);
        }
        search.run();
      } catch (OutOfTime e) {
        return result(Ending.OUT_OF_TIME);
      }
      try {
        // A search can wander from a steady failure to one that came by chance.
        return result(steps == 0 || repeats() ? whenDone : Ending.FLAKY);
      } catch (OutOfTime e) {
        return result(whenDone);
      }
    }

    /** Moves to a candidate if it fails in the same way. A JE says nothing about the program. */
    boolean take(T candidate) throws IOException {
      Trial trial = attempt.judge(candidate, this::check);
      if (trial.verdict() != verdict || verdict == Verdict.JE) {
        return false;
      }
      keep(trial);
      smallest = candidate;
      steps++;
      return true;
    }

    void check() {
      checkpoint.run();
      if (Duration.ofNanos(System.nanoTime() - began).compareTo(budget) >= 0) {
        throw new OutOfTime();
      }
    }

    /** A TLE is not repeated: it is dear, and the smallest one lies at the limit by nature. */
    private boolean repeats() throws IOException {
      for (int repeat = 0; repeat < REPEATS && verdict != Verdict.TLE; repeat++) {
        Trial trial = attempt.judge(smallest, this::check);
        if (trial.verdict() != verdict) {
          keep(trial);
          return false;
        }
      }
      return true;
    }

    private void keep(Trial trial) throws IOException {
      best = bench.scratch.keep(trial, "shrunk");
    }

    private Shrunk result(Ending ending) {
      return new Shrunk(Objects.requireNonNull(best), steps, ending, seed);
    }
  }
}
