package casestream.pipeline.stress;

import casestream.avro.Done;
import casestream.avro.Recipe;
import casestream.avro.ResultBatch;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.runs.StoredRun;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Ends a run that {@code --seconds} bounds, though never before it has one result. */
public record TimeBound(ResultHandler next, BooleanSupplier isReached) implements ResultHandler {
  /** The handler for a run that starts now. */
  static ResultHandler around(ResultHandler next, @Nullable Recipe recipe) {
    return recipe == null || recipe.getMillis() == null
        ? next
        : after(Duration.ofMillis(recipe.getMillis()), next);
  }

  /** The same for a run that has no recipe. */
  public static ResultHandler after(Duration time, ResultHandler next) {
    long began = System.nanoTime();
    return new TimeBound(
        next, () -> Duration.ofNanos(System.nanoTime() - began).compareTo(time) >= 0);
  }

  /** An interrupted run gets its time again. One that is done ends at the case where it did. */
  static ResultHandler around(ResultHandler next, StoredRun resumed) {
    Optional<Done> done = resumed.status().done();
    Recipe recipe = resumed.opened().getRecipe();
    return done.isPresent() && recipe != null && recipe.getMillis() != null
        ? new TimeBound(next, () -> next.cases() >= done.get().getCases())
        : around(next, recipe);
  }

  @Override
  public void accept(ResultBatch result) throws IOException {
    next.accept(result);
  }

  @Override
  public long cases() {
    return next.cases();
  }

  @Override
  public boolean isSatisfied() {
    return next.isSatisfied() || (next.cases() > 0 && isReached.getAsBoolean());
  }

  @Override
  public boolean isOpenEnded() {
    return true;
  }
}
