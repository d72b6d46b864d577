package casestream.problems;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A named way to generate legal cases, aimed at one kind of bug. */
public final class Profile<C> {
  /** Makes one legal case, with the dice as its only source of variety. */
  @FunctionalInterface
  public interface Recipe<C> {
    C make(Dice dice, Limits limits);
  }

  private final String name;
  private final String description;
  private final int weight;
  private final Recipe<C> recipe;

  /** A profile whose share of {@code mixed} is in proportion to its weight. */
  public Profile(String name, String description, int weight, Recipe<C> recipe) {
    this.name = name;
    this.description = description;
    this.weight = weight;
    this.recipe = recipe;
  }

  /** The given profiles, after one named {@code mixed} that draws on them all. */
  public static <C> List<Profile<C>> withMixed(List<Profile<C>> parts) {
    List<Recipe<C>> lots = new ArrayList<>();
    for (Profile<C> part : parts) {
      lots.addAll(Collections.nCopies(part.weight, part.recipe));
    }
    Recipe<C> mix = (dice, limits) -> lots.get(dice.below(lots.size())).make(dice, limits);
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
  public C generate(long seed, long index, Limits limits) {
    return recipe.make(Dice.forCase(seed, name, index), limits);
  }
}
