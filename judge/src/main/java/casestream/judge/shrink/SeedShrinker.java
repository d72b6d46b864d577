package casestream.judge.shrink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalLong;

/** Keeps the smallest failing input among {@code input} and those of {@code count} more seeds. */
public record SeedShrinker(Path input, long firstSeed, int count) implements Shrinker {
  /** An input this small is read at a glance, and not worth a search of more seeds. */
  private static final long TINY_BYTES = 8;

  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    ShrinkSearch<Path> search = FileSearch.from(input, job, job.setup());
    Deque<Long> takenSeeds = new ArrayDeque<>();
    ShrinkResult result = search.run(StopReason.SEARCHED, () -> trySeeds(search, job, takenSeeds));
    return new ShrinkResult(
        result.trial(),
        result.steps(),
        result.stopReason() == StopReason.FLAKY ? StopReason.FLAKY : StopReason.SEARCHED,
        takenSeeds.isEmpty() ? OptionalLong.empty() : OptionalLong.of(takenSeeds.getLast()));
  }

  private void trySeeds(ShrinkSearch<Path> search, ShrinkJob job, Deque<Long> taken)
      throws IOException {
    for (int offset = 0; offset < count && Files.size(search.smallest()) > TINY_BYTES; offset++) {
      Optional<Path> generated =
          job.judge().generate(job.setup(), firstSeed + offset, search::check);
      if (generated.isPresent()
          && Files.size(generated.get()) < Files.size(search.smallest())
          && FileSearch.take(search, generated.get(), job)) {
        taken.add(firstSeed + offset);
      }
    }
  }
}
