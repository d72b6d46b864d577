package casestream.problems.api;

/**
 * SplitMix64. It is spelled out here because a seed must give the same cases on every JDK, and
 * changing any of it changes every generated case.
 */
public final class SeededRandom {
  private static final long STRIDE = 0x9E3779B97F4A7C15L;

  private long state;

  /** A sequence that depends on the seed alone. */
  public SeededRandom(long seed) {
    state = seed;
  }

  /** The sequence for one case. Each argument is mixed in, so that nearby seeds share no cases. */
  public static SeededRandom forCase(long seed, String profile, long index) {
    return new SeededRandom(
        scramble(scramble(scramble(seed + STRIDE) + profile.hashCode()) + index));
  }

  /** A number from 0 to {@code bound - 1}. */
  public int below(int bound) {
    return (int) between(0L, bound - 1L);
  }

  /** A number from {@code min} to {@code max}, both included. */
  public int between(int min, int max) {
    return min + below(max - min + 1);
  }

  /** A number from {@code min} to {@code max}, which are less than 2^62 apart. */
  public long between(long min, long max) {
    state += STRIDE;
    return min + Math.multiplyHigh(scramble(state) >>> 1, 2 * (max - min + 1));
  }

  /** True with this chance in a hundred. */
  public boolean percent(int chance) {
    return below(100) < chance;
  }

  private static long scramble(long value) {
    long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
