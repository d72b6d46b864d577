package casestream.judge.shrink;

import casestream.judge.run.JudgeSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Searches whose inputs are files. The smallest is kept as a copy, so its source may be reused. */
final class FileSearch {
  private FileSearch() {}

  static ShrinkSearch<Path> from(Path input, ShrinkJob job, JudgeSetup setup) throws IOException {
    return new ShrinkSearch<>(
        job,
        copy(input, job),
        (file, cancellation) -> job.judge().judgeInput(setup, file, null, cancellation));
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
