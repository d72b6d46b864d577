package casestream.pipeline.stress;

import casestream.avro.Recipe;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.GeneratedFeed;
import casestream.pipeline.publish.Publication;

/**
 * Publishes the cases of a stress run, or their seeds. Once the run has ended, it stores a bounded
 * number more for a replay, so a run of a thousand million that fails at once stores little.
 */
public record StressFeed(Recipe recipe, ResultHandler verdicts) implements Feed {
  private static final long LEAD_CASES = 250_000;

  /** Of a few seconds each, so only slow cases reach this limit first. */
  private static final long LEAD_BATCHES = 10_000;

  private static final long FIRST_LEAD_SEEDS = 2_000;
  private static final long FIRST_LEAD_CASES = 20_000;
  private static final long FIRST_LEAD_OF_A_SPEC = 16;

  @Override
  public void publish(Publication run) {
    new GeneratedFeed(recipe)
        .cutWhile(
            run,
            index ->
                run.dispatch().storedCuts().hasCase(index).orElseGet(() -> awaitRoom(run, index)));
  }

  /**
   * How many cases may be stored ahead of the verdicts. With --seconds it is fewer, because a
   * replay judges them all.
   */
  private long lead() {
    long first = recipe.getProblem().isEmpty() ? FIRST_LEAD_SEEDS : FIRST_LEAD_CASES;
    return recipe.getMillis() == null ? LEAD_CASES : Math.min(LEAD_CASES, first + verdicts.cases());
  }

  /** False if there will never be room for this case, because the run has ended. */
  private boolean awaitRoom(Publication run, long index) {
    while (!verdicts.isSatisfied() && !hasRoom(run, index, leadWhileJudging())) {
      run.pause(10);
    }
    return hasRoom(run, index, lead());
  }

  private boolean hasRoom(Publication run, long index, long lead) {
    return index - verdicts.cases() < lead && run.dispatch().batchesAfterTheEnd() < LEAD_BATCHES;
  }

  /**
   * Some cases of a spec take seconds. A thread that is not held up by one would run far ahead, and
   * take the machine from the cases that come first.
   */
  private long leadWhileJudging() {
    return recipe.getTask().getSpec() == null
        ? lead()
        : Math.min(lead(), FIRST_LEAD_OF_A_SPEC + verdicts.cases() / 3);
  }
}
