package casestream.problems.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A named way to generate legal cases, aimed at one kind of bug. */
public final class Profile<C> {
  /** Makes one legal case, with {@code random} as its only source of variety. */
  @FunctionalInterface
  public interface Generator<C> {
    C make(SeededRandom random, InputLimits limits);
  }

  private final String name;
  private final String description;
  private final int weight;
  private final Generator<C> generator;

  /** A profile whose share of {@code mixed} is in proportion to its weight. */
  public Profile(String name, String description, int weight, Generator<C> generator) {
    this.name = name;
    this.description = description;
    this.weight = weight;
    this.generator = generator;
  }

  /** The given profiles, after one named {@code mixed} that draws on them all. */
  public static <C> List<Profile<C>> withMixed(List<Profile<C>> parts) {
    List<Generator<C>> weighted = new ArrayList<>();
    for (Profile<C> part : parts) {
      weighted.addAll(Collections.nCopies(part.weight, part.generator));
    }
    Generator<C> mix =
        (random, limits) -> weighted.get(random.below(weighted.size())).make(random, limits);
    List<Profile<C>> all = new ArrayList<>();
    all.add(new Profile<>("mixed", "each case from one of the other profiles", 0, mix));
    all.addAll(parts);
    return List.copyOf(all);
  }

  /** The name that {@code --profile} takes. */
  public String name() {
    return name;
  }

  /** What its cases look like, in one line. */
  public String description() {
    return description;
  }

  /** The case at {@code index}, from 0. It depends only on this profile and the arguments. */
  public C generate(long seed, long index, InputLimits limits) {
    return generator.make(SeededRandom.forCase(seed, name, index), limits);
  }
}
