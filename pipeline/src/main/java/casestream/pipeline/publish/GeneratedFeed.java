package casestream.pipeline.publish;

import casestream.avro.Recipe;
import java.util.function.LongPredicate;

/** Publishes the cases of a recipe as one file, with the recipe's task if it has one. */
public record GeneratedFeed(Recipe recipe) implements CaseFeed {
  /** The name of the file that generated cases form. */
  public static final String FILE = "generated.in";

  @Override
  public void cut(BatchSink run) {
    cutWhile(run, index -> true);
  }

  /** Ends the file early, at the first index that {@code wanted} refuses. The test may block. */
  public void cutWhile(BatchSink run, LongPredicate wanted) {
    cut(run, CaseSource.of(recipe), wanted);
  }

  private <C> void cut(BatchSink run, CaseSource<C> source, LongPredicate wanted) {
    BatchCutter<C> cutter = new BatchCutter<>(run.run(), run::send, source.codec());
    if (recipe.getTask() != null) {
      cutter.assign(recipe.getTask(), run.sizes(recipe.getTask(), source.batchSizes()));
    }
    cutter.beginFile(FILE);
    for (long index = 0; index < recipe.getCount() && wanted.test(index); index++) {
      cutter.add(source.caseAt().apply(index));
    }
    cutter.endFile(null);
    cutter.close(1);
  }
}
