package casestream.pipeline.stress;

import casestream.avro.Recipe;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.GeneratedFeed;
import casestream.pipeline.publish.Publication;

/**
 * Publishes the cases of a stress run, or their seeds. It stays a bounded distance ahead of the
 * verdicts, so a run of a thousand million that fails at once stores little.
 */
public record StressFeed(Recipe recipe, ResultHandler verdicts) implements Feed {
  private static final long LEAD_CASES = 250_000;

  @Override
  public void publish(Publication run) {
    new GeneratedFeed(recipe).publishWhile(run, index -> awaitRoom(run, index));
  }

  /** False if there will never be room for this case, because the run has its failure. */
  private boolean awaitRoom(Publication run, long index) {
    while (index - verdicts.cases() >= LEAD_CASES) {
      if (verdicts.isSatisfied()) {
        return false;
      }
      run.pause(20);
    }
    return true;
  }
}
