package casestream.judge.shrink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Finds the smallest failure among {@code input} and those of the seeds from {@code firstSeed} on.
 * With a validator it then takes that one apart: steps on a large text get stuck far from where a
 * small one starts.
 */
public record SeedShrinker(Path input, long firstSeed) implements Shrinker {
  /** An input this small is read at a glance, and not worth a search of more seeds. */
  private static final long TINY_BYTES = 8;

  private static final int MOST_SEEDS = 2_000;

  /** It waits this long for a smaller failure, or as long as the last one took to find. */
  private static final int PATIENCE_SEEDS = 400;

  private static final Duration PATIENCE = Duration.ofSeconds(3);

  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    ShrinkSearch<Path> search = FileSearch.from(input, job);
    boolean takesApart = !job.setup().allValidators().isEmpty();
    Duration time = takesApart ? job.budget().dividedBy(2) : job.budget();
    Deque<Long> takenSeeds = new ArrayDeque<>();
    ShrinkResult result =
        search.run(
            () -> {
              trySeeds(search, job, time, takenSeeds);
              return takesApart ? TextShrinker.takeApart(search, job) : StopReason.SEARCHED;
            });
    boolean ranOut = !takesApart && result.stopReason() == StopReason.OUT_OF_TIME;
    boolean isOfASeed = !takenSeeds.isEmpty() && takenSeeds.size() == result.steps();
    return new ShrinkResult(
        result.trial(),
        result.steps(),
        ranOut ? StopReason.SEARCHED : result.stopReason(),
        isOfASeed ? OptionalLong.of(takenSeeds.getLast()) : OptionalLong.empty());
  }

  private void trySeeds(ShrinkSearch<Path> search, ShrinkJob job, Duration time, Deque<Long> taken)
      throws IOException {
    int lastSeed = PATIENCE_SEEDS;
    Duration lastTime = search.elapsed().plus(PATIENCE);
    for (int offset = 0; offset < Math.min(lastSeed, MOST_SEEDS); offset++) {
      if (Files.size(search.smallest()) <= TINY_BYTES
          || search.elapsed().compareTo(Collections.min(List.of(lastTime, time))) > 0) {
        return;
      }
      Optional<Path> generated =
          job.judge().generate(job.setup(), firstSeed + offset, search::check);
      if (generated.isPresent()
          && Files.size(generated.get()) < Files.size(search.smallest())
          && FileSearch.isLegal(search, generated.get(), job)
          && FileSearch.take(search, generated.get(), job)) {
        taken.add(firstSeed + offset);
        lastSeed = offset + Math.max(offset, PATIENCE_SEEDS);
        lastTime = search.elapsed().plus(Collections.max(List.of(search.elapsed(), PATIENCE)));
      }
    }
  }
}
