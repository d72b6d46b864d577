package casestream.pipeline.publish;

import casestream.avro.Recipe;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Profile;
import casestream.stream.payloads.Payloads;
import java.util.function.LongFunction;

/**
 * Where the generated cases of a run come from. A case depends only on its index, so a run that is
 * resumed gets the same ones.
 *
 * @param batchSizes how many of them a batch for programs may hold
 * @param caseAt the case at an index, from 0
 */
public record CaseSource<C>(CaseCodec<C> codec, BatchSizes batchSizes, LongFunction<C> caseAt) {
  /**
   * A built-in problem's profile or, with no problem, seeds for the spec or the generator of the
   * task.
   */
  public static CaseSource<?> of(Recipe recipe) {
    if (!recipe.getProblem().isEmpty()) {
      return ofProfile(Payloads.of(ProblemNames.problem(recipe.getProblem().toString())), recipe);
    }
    // A spec holds its own seed, and needs each case's index.
    return recipe.getTask().getSpec() != null
        ? new CaseSource<>(CaseCodec.ofSeeds(), BatchSizes.ofSpec(), index -> index)
        : new CaseSource<>(
            CaseCodec.ofSeeds(), BatchSizes.growing(1), index -> recipe.getSeed() + index);
  }

  private static <C> CaseSource<C> ofProfile(Payloads<C, ?> payloads, Recipe recipe) {
    Profile<C> profile = ProblemNames.profile(payloads.problem(), recipe.getProfile().toString());
    InputLimits limits = InputLimits.of(recipe.getRelaxed());
    long seed = recipe.getSeed();
    return new CaseSource<>(
        CaseCodec.of(payloads, recipe.getRelaxed()),
        BatchSizes.growing(payloads.problem().casesPerInput()),
        index -> profile.generate(seed, index, limits));
  }
}
