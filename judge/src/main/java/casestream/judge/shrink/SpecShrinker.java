package casestream.judge.shrink;

import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.spec.SpecSetup;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.spec.shrink.Oracle;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Shrinks a legal input of a spec by its structure. */
public record SpecShrinker(SpecSetup spec, Path input) implements Shrinker {
  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    // Only a wrong answer needs the reference, which may be far slower than the program.
    boolean needsAnswer = job.verdict() == Verdict.WA;
    ShrinkSearch<Path> search =
        FileSearch.from(
            input,
            job,
            file -> needsAnswer ? withReference(job.setup(), file) : job.setup().unchecked());
    ShrinkResult result = search.run(() -> takeApart(search, job));
    if (needsAnswer || result.steps() == 0 || result.stopReason() == StopReason.INTERRUPTED) {
      return result;
    }
    Trial trial = result.trial();
    try {
      JudgeSetup setup = withReference(job.setup(), trial.input());
      return result.with(job.judge().withAnswer(setup, trial, job.cancellation()));
    } catch (CancellationException e) {
      return result;
    }
  }

  private JudgeSetup withReference(JudgeSetup setup, Path file) throws IOException {
    return spec.forKnownInput(setup, ByteBuffer.wrap(Files.readAllBytes(file)));
  }

  private StopReason takeApart(ShrinkSearch<Path> search, ShrinkJob job) throws IOException {
    Oracle oracle =
        candidate -> {
          Path file = job.judge().freshScratchFile("candidate");
          try (OutputStream out = Files.newOutputStream(file)) {
            candidate.writeTo(out);
          }
          return FileSearch.take(search, file, job);
        };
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
