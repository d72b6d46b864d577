package casestream.spec.generate;

import casestream.spec.model.Field;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** All the tuples that some fields can have, dealt one to each round. It makes permutations too. */
final class Deck implements Plan {
  /** With more tuples than this for each round, one that is drawn at random is usually new. */
  private static final int MOST_PER_ROUND = 4;

  private static final int MOST_CARDS = 1 << 26;

  private final List<Field> fields;
  private final List<Range> ranges;
  private final int[] sizes;
  private final int[] cards;
  private final Dice dice;
  private final Arrangement arrangement;

  /** Where the search for a card that is not refused has got to. */
  private int cursor;

  private Deck(List<Field> fields, List<Range> ranges, int[] sizes, int count, Context context) {
    this.fields = fields;
    this.ranges = ranges;
    this.sizes = sizes;
    dice = context.dice();
    cards = Dice.identity(IntStream.of(sizes).reduce(1, Math::multiplyExact));
    arrangement = arrange(Arrangement.choose(context.mix(), dice), count);
  }

  /** Empty if there are many more tuples than rounds, or too few. */
  static Optional<Plan> of(List<Field> fields, int count, Context context) {
    List<Range> ranges =
        fields.stream()
            .map(field -> context.bounds().steadyRange(field, context.memory()))
            .toList();
    int[] sizes = new int[fields.size()];
    double cards = 1;
    for (int index = 0; index < sizes.length; index++) {
      double size =
          ranges.get(index).width().movePointRight(fields.get(index).decimals()).doubleValue() + 1;
      sizes[index] = (int) size;
      cards *= Math.max(0, size);
    }
    return count > 0
            && cards >= count
            && cards <= Math.min(MOST_CARDS, (double) MOST_PER_ROUND * count)
        ? Optional.of(new Deck(fields, ranges, sizes, count, context))
        : Optional.empty();
  }

  private Arrangement arrange(Arrangement wanted, int count) {
    int size = cards.length;
    switch (wanted) {
      case RISING -> {}
      case FALLING -> Arrays.setAll(cards, index -> size - 1 - index);
      case PEAK ->
          Arrays.setAll(cards, index -> 2 * index < size ? 2 * index : 2 * (size - index) - 1);
      case NEARLY_SORTED -> Dice.swap(cards, dice.below(count), dice.below(size));
      case PERIODIC, OUTLIER -> {
        int shift = wanted == Arrangement.OUTLIER ? 1 : dice.below(size);
        Arrays.setAll(cards, index -> (index + shift) % size);
        return Arrangement.PERIODIC;
      }
      default -> {
        dice.shuffle(cards, 0);
        return Arrangement.RANDOM;
      }
    }
    return wanted;
  }

  @Override
  public BigDecimal valueAt(int round, int member) {
    int card = cards[round];
    for (int later = sizes.length - 1; later > member; later--) {
      card /= sizes[later];
    }
    return ranges
        .get(member)
        .least()
        .add(BigDecimal.valueOf(card % sizes[member], fields.get(member).decimals()));
  }

  /** The first refusal shuffles what is left. Each then takes the next card that was not tried. */
  @Override
  public void retry(int round) {
    if (cursor == 0) {
      dice.shuffle(cards, round);
      cursor = cards.length;
    }
    cursor = cursor - 1 > round ? cursor - 1 : cards.length - 1;
    Dice.swap(cards, round, cursor);
  }

  @Override
  public String describe() {
    if (cursor > 0) {
      return Arrangement.RANDOM.words;
    }
    return arrangement == Arrangement.PERIODIC ? "rising, but rotated" : arrangement.words;
  }
}
