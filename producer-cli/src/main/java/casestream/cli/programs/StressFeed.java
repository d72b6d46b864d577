package casestream.cli.programs;

import casestream.avro.Recipe;
import casestream.cli.collect.ResultHandler;
import casestream.cli.publish.Cargo;
import casestream.cli.publish.Feed;
import casestream.cli.publish.GeneratedFeed;
import casestream.cli.publish.Lane;
import casestream.cli.publish.Names;
import casestream.cli.publish.Publication;
import casestream.problems.Limits;
import casestream.problems.Profile;
import casestream.stream.payloads.Payloads;
import java.util.function.LongFunction;

/**
 * Publishes the cases of a stress run, or their seeds. It stays a bounded distance ahead of the
 * verdicts, so a run of a thousand million that fails at once stores little.
 */
public record StressFeed(Recipe recipe, ResultHandler verdicts) implements Feed {
  private static final long LEAD_CASES = 250_000;

  @Override
  public void publish(Publication run) {
    if (recipe.getProblem().isEmpty()) {
      publish(run, Cargo.ofSeeds(), 1, index -> recipe.getSeed() + index);
    } else {
      publishCases(run, Payloads.of(Names.problem(recipe.getProblem().toString())));
    }
  }

  private <C> void publishCases(Publication run, Payloads<C, ?> payloads) {
    Profile<C> profile = Names.profile(payloads.problem(), recipe.getProfile().toString());
    Limits limits = Limits.of(recipe.getRelaxed());
    publish(
        run,
        Cargo.of(payloads, recipe.getRelaxed()),
        payloads.problem().casesPerInput(),
        index -> profile.generate(recipe.getSeed(), index, limits));
  }

  private <C> void publish(
      Publication run, Cargo<C> cargo, int casesPerProcess, LongFunction<C> caseAt) {
    Lane<C> lane = new Lane<>(run.run(), run::send, cargo);
    lane.assign(recipe.getTask(), Tasks.growing(casesPerProcess));
    lane.beginFile(GeneratedFeed.FILE);
    for (long index = 0; index < recipe.getCount() && awaitRoom(run, index); index++) {
      lane.add(caseAt.apply(index));
    }
    lane.endFile(null);
    lane.close(1);
  }

  /** False if there will never be room for this case, because the run has its failure. */
  private boolean awaitRoom(Publication run, long index) {
    while (index - verdicts.cases() >= LEAD_CASES) {
      if (verdicts.isSatisfied()) {
        return false;
      }
      run.checkpoint();
      run.connection().terminal().pause(20);
    }
    return true;
  }
}
