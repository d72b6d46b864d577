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
 * @param casesPerProcess how many of them one run of a program may be given
 * @param caseAt the case at an index, from 0
 */
public record CaseSource<C>(CaseCodec<C> codec, int casesPerProcess, LongFunction<C> caseAt) {
  /** A built-in problem's profile or, with no problem, seeds for the generator of the task. */
  public static CaseSource<?> of(Recipe recipe) {
    return recipe.getProblem().isEmpty()
        ? new CaseSource<>(CaseCodec.ofSeeds(), 1, index -> recipe.getSeed() + index)
        : ofProfile(Payloads.of(ProblemNames.problem(recipe.getProblem().toString())), recipe);
  }

  private static <C> CaseSource<C> ofProfile(Payloads<C, ?> payloads, Recipe recipe) {
    Profile<C> profile = ProblemNames.profile(payloads.problem(), recipe.getProfile().toString());
    InputLimits limits = InputLimits.of(recipe.getRelaxed());
    long seed = recipe.getSeed();
    return new CaseSource<>(
        CaseCodec.of(payloads, recipe.getRelaxed()),
        payloads.problem().casesPerInput(),
        index -> profile.generate(seed, index, limits));
  }
}
