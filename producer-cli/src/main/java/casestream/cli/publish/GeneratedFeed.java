package casestream.cli.publish;

import casestream.avro.Recipe;
import casestream.problems.Limits;
import casestream.problems.Profile;
import casestream.stream.payloads.Payloads;

/** Publishes the cases of a recipe as one file. They are stored, so a replay needs no generator. */
public record GeneratedFeed(Recipe recipe) implements Feed {
  /** The name of the file that generated cases form. */
  public static final String FILE = "generated.in";

  @Override
  public void publish(Publication run) {
    publish(run, Payloads.of(Names.problem(recipe.getProblem().toString())));
  }

  private <C> void publish(Publication run, Payloads<C, ?> payloads) {
    Profile<C> profile = Names.profile(payloads.problem(), recipe.getProfile().toString());
    Limits limits = Limits.of(recipe.getRelaxed());
    Lane<C> lane = new Lane<>(run.run(), run::send, Cargo.of(payloads, recipe.getRelaxed()));
    lane.beginFile(FILE);
    for (long index = 0; index < recipe.getCount(); index++) {
      lane.add(profile.generate(recipe.getSeed(), index, limits));
    }
    lane.endFile(null);
    lane.close(1);
  }
}
