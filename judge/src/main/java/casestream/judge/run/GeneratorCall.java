package casestream.judge.run;

import java.util.List;

/**
 * How a generator is run to make one test.
 *
 * @param args {@link #SEED} in one of them stands for the seed
 * @param attempts how often it is tried, each time with the next seed
 */
public record GeneratorCall(List<String> args, long seed, int attempts) {
  public static final String SEED = "{seed}";

  /** Seeds stay below this, as they do in BAPCtools. */
  public static final long SEEDS = 1L << 31;

  /** The arguments of an attempt, from 0. */
  public List<String> argsOf(int attempt) {
    String own = Long.toString(attempt == 0 ? seed : (seed + attempt) % SEEDS);
    return args.stream().map(arg -> arg.replace(SEED, own)).toList();
  }
}
