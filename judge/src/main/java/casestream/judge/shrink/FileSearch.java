package casestream.judge.shrink;

import casestream.judge.run.JudgeSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Searches whose inputs are files. The smallest is kept as a copy, so its source may be reused. */
final class FileSearch {
  private FileSearch() {}

  /** Says what an input is judged by. */
  @FunctionalInterface
  interface Setups {
    JudgeSetup of(JudgeSetup setup, Path input) throws IOException;
  }

  /** A search whose caller runs the validator, through {@link #isLegal}. */
  static ShrinkSearch<Path> from(Path input, ShrinkJob job) throws IOException {
    return from(input, job, (setup, file) -> setup.unvalidated());
  }

  static ShrinkSearch<Path> from(Path input, ShrinkJob job, Setups setups) throws IOException {
    return new ShrinkSearch<>(
        job,
        copy(input, job),
        (file, setup, cancellation) ->
            job.judge()
                .judgeInput(job.withMargin(setups.of(setup, file)), file, null, cancellation));
  }

  /** Whether the validator accepts a file, or there is none. */
  static boolean isLegal(ShrinkSearch<Path> search, Path file, ShrinkJob job) throws IOException {
    return job.judge().isLegal(job.setup(), file, search::check);
  }

  /** Like {@link ShrinkSearch#take}, for a file that is about to be overwritten. */
  static boolean take(ShrinkSearch<Path> search, Path candidate, ShrinkJob job) throws IOException {
    boolean taken = search.take(candidate);
    if (taken) {
      search.replaceSmallest(copy(candidate, job));
    }
    return taken;
  }

  private static Path copy(Path input, ShrinkJob job) throws IOException {
    return Files.copy(
        input, job.judge().scratchFile("smallest"), StandardCopyOption.REPLACE_EXISTING);
  }
}
