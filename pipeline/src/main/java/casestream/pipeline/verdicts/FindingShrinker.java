package casestream.pipeline.verdicts;

import static casestream.pipeline.messages.Quantities.count;

import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.ShrinkJob;
import casestream.judge.shrink.ShrinkResult;
import casestream.judge.shrink.Shrinker;
import casestream.judge.shrink.StopReason;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.StoppedException;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Shrinks one saved finding on this machine, and replaces its files by those of the result. */
public record FindingShrinker(
    Judge judge, JudgeSetup setup, Listener listener, Cancellation cancellation) {

  /** If the user interrupts it, the finding is the smallest failure so far. */
  public Finding shrink(Finding finding, Shrinker shrinker, Duration budget) throws IOException {
    listener.info(
        "%s on case %d, saved in %s; shrinking it for up to %s"
            .formatted(
                finding.verdict(),
                finding.origin().numbers().get(0),
                finding.folder(),
                Quantities.time(budget.toMillis() * 1000)));
    try {
      OptionalLong seed = finding.origin().seed();
      if (seed.isPresent()) {
        warnUnlessRegenerated(finding, judge.generate(setup, seed.getAsLong(), cancellation));
      }
      Verdict verdict = Verdict.valueOf(finding.verdict().name());
      ShrinkResult result =
          shrinker.shrink(new ShrinkJob(judge, setup, verdict, budget, cancellation));
      // The run has given any other warning already.
      judge
          .takeWarnings()
          .forEach(
              (kind, text) -> {
                if (kind.isAboutColdStarts()) {
                  listener.warning(text);
                }
              });
      return save(finding, result);
    } catch (StoppedException stop) {
      if (!stop.isByUser()) {
        throw stop;
      }
      return finding.shrunk(
          finding.diagnosis(), new Finding.Shrinking("not shrunk: interrupted", true));
    }
  }

  private void warnUnlessRegenerated(Finding finding, Optional<Path> again) throws IOException {
    if (again.isEmpty() || Files.mismatch(again.get(), finding.original()) >= 0) {
      listener.warning(
          "the generator made another input from the same seed, so only the saved input reproduces this failure; make the generator use its argument as its seed");
    }
  }

  private Finding save(Finding finding, ShrinkResult shrunk) throws IOException {
    boolean isSmaller = shrunk.stopReason() != StopReason.FLAKY && shrunk.steps() > 0;
    if (isSmaller) {
      finding.save(shrunk.trial());
    }
    return finding.shrunk(
        isSmaller ? shrunk.trial().diagnosis() : finding.diagnosis(),
        new Finding.Shrinking(describe(shrunk), wasInterrupted()));
  }

  /** Any other reason to stop, such as a failed broker, ends the command. */
  private boolean wasInterrupted() {
    try {
      cancellation.check();
      return false;
    } catch (StoppedException stop) {
      if (stop.isByUser()) {
        return true;
      }
      throw stop;
    }
  }

  private static String describe(ShrinkResult shrunk) {
    String steps = "shrunk in " + count(shrunk.steps(), "step");
    boolean timedOut = shrunk.trial().verdict() == Verdict.TLE;
    return switch (shrunk.stopReason()) {
      case MINIMAL ->
          steps + (timedOut ? "; no further step is clearly too slow" : "; no further step fails");
      case OUT_OF_TIME -> steps + ", until --shrink-seconds ran out";
      case INTERRUPTED -> steps + ", until it was interrupted";
      case TOO_LARGE ->
          (shrunk.steps() == 0 ? "not shrunk" : steps) + ": it is too large to take apart";
      case NEAR_LIMIT -> "not shrunk: it is only just over the time limit";
      case SEARCHED ->
          "the smallest that fails among more seeds"
              + (shrunk.seed().isPresent() ? ", from seed " + shrunk.seed().getAsLong() : "")
              + "; a validator lets it shrink further";
      case FLAKY -> "flaky: it does not fail every time, so it is kept as it failed";
    };
  }
}
