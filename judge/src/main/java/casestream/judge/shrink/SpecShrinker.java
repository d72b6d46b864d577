package casestream.judge.shrink;

import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.spec.SpecSetup;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.spec.shrink.Oracle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Shrinks a legal input of a spec by its structure. */
public record SpecShrinker(SpecSetup spec, Path input) implements Shrinker {
  private static final Duration SPARE_TIME = Duration.ofMillis(30);

  /** After a crash or a time-out, the reference is asked for an answer up to this size. */
  private static final long MOST_ANSWERED_BYTES = 2_000;

  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    // Only a wrong answer needs the reference, which may be far slower than the program. An
    // interactor may read the answer before any verdict.
    boolean needsAnswer = job.verdict() == Verdict.WA || job.setup().has(Role.INTERACTOR);
    AtomicReference<Duration> budget = new AtomicReference<>();
    ShrinkSearch<Path> search =
        FileSearch.from(
            input,
            job,
            (setup, file) ->
                needsAnswer ? within(budget.get(), withReference(setup, file)) : setup.unchecked());
    ShrinkResult result =
        search.run(
            () -> {
              // A smaller input that takes the reference much longer is not worth the wait.
              budget.set(search.firstTrialTime().multipliedBy(3).dividedBy(2).plus(SPARE_TIME));
              StopReason reason = takeApart(search, job);
              budget.set(null);
              return reason;
            });
    Trial trial = result.trial();
    if (needsAnswer || result.steps() == 0 || Files.size(trial.input()) > MOST_ANSWERED_BYTES) {
      return result;
    }
    try {
      JudgeSetup setup = withReference(job.setup(), trial.input());
      return result.with(job.judge().withAnswer(setup, trial, job.cancellation()));
    } catch (CancellationException e) {
      return result;
    }
  }

  private static JudgeSetup within(@Nullable Duration budget, JudgeSetup setup) {
    return budget == null ? setup : setup.withReferenceBudget(budget);
  }

  private JudgeSetup withReference(JudgeSetup setup, Path file) throws IOException {
    return spec.forKnownInput(setup, ByteBuffer.wrap(Files.readAllBytes(file)));
  }

  private StopReason takeApart(ShrinkSearch<Path> search, ShrinkJob job) throws IOException {
    Oracle oracle =
        candidate ->
            FileSearch.take(search, candidate.save(job.judge().freshScratchFile("candidate")), job);
    try {
      boolean costly = job.verdict() == Verdict.TLE;
      return spec.spec().shrink(InputSource.of(input), costly, oracle, search::check)
          ? StopReason.MINIMAL
          : StopReason.TOO_LARGE;
    } catch (InputException e) {
      throw new IOException("the failing input does not meet its spec: " + e.getMessage(), e);
    }
  }
}
