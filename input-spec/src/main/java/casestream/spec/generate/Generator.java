package casestream.spec.generate;

import casestream.problems.api.SeededRandom;
import casestream.spec.input.Checklist;
import casestream.spec.model.Source;
import casestream.spec.model.SpecException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the inputs of one spec. A case depends only on the spec, the seed and its index. */
public final class Generator {
  /** Stored with each run. Version 1 must stay available for as long as such runs may exist. */
  public static final int VERSION = 1;

  private static final long WORK_FOR_A_CASE = 1_000_000;
  private static final long WORK_FOR_THE_FIRST = 8_000_000;
  private static final int WORK_FOR_AN_ATTEMPT = 2_000;
  private static final int MEASURED_BYTES = 48 << 20;

  private final Checklist list;
  private final Schedule schedule = new Schedule(this::fullBytes);
  private final Generated fallback;
  private int fullBytes = -1;

  /** Throws {@link SpecException} if it finds no input that satisfies the spec. */
  public Generator(Checklist list) {
    this.list = list;
    Map<Source, Long> refusals = new LinkedHashMap<>();
    Dice dice = Dice.of(0, 0);
    fallback =
        search(schedule.at(0, dice), dice, WORK_FOR_THE_FIRST, refusals)
            .orElseThrow(() -> unsatisfied(refusals));
  }

  private static SpecException unsatisfied(Map<Source, Long> refusals) {
    List<Source> worst =
        refusals.entrySet().stream()
            .sorted(Map.Entry.<Source, Long>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    String next = worst.size() > 1 ? ", and then " + worst.get(1).cite() : "";
    return worst
        .get(0)
        .error(
            "no input was found that meets all the constraints; '%s' failed most often%s"
                .formatted(worst.get(0).text(), next));
  }

  /**
   * The case at an index, from 0. Where the constraints are so hard to meet that its attempts all
   * fail, it is the input that showed the spec to be satisfiable.
   */
  public Generated generate(long seed, long index) {
    Dice dice = new Dice(SeededRandom.forCase(seed, "spec", index));
    return search(schedule.at(index, dice), dice, WORK_FOR_A_CASE, new HashMap<>())
        .orElse(fallback);
  }

  /** Tries a mix a few times, and then small cases of other mixes. */
  private Optional<Generated> search(Mix wanted, Dice dice, long work, Map<Source, Long> refusals) {
    long spent = 0;
    for (int attempt = 0; spent < work; attempt++) {
      Mix mix =
          attempt < 4
              ? wanted
              : attempt < 24 ? Mix.small(wanted.palette(), attempt / 3, 1) : Schedule.usual(dice);
      Attempt current = new Attempt(list, mix, dice, refusals);
      Optional<Generated> made = current.make();
      if (made.isPresent()) {
        return made;
      }
      spent += WORK_FOR_AN_ATTEMPT + (mix.isLarge() ? 0 : current.work());
    }
    return Optional.empty();
  }

  /** Measured on one input, which is the same whatever the seed. */
  private synchronized int fullBytes() {
    if (fullBytes < 0) {
      Mix full = new Mix(Mix.Scale.FULL, Mix.Palette.WIDE, 5, 0, 0, MEASURED_BYTES);
      fullBytes =
          search(full, Dice.of(0, 1), WORK_FOR_A_CASE, new HashMap<>())
              .orElse(fallback)
              .input()
              .size();
    }
    return fullBytes;
  }
}
