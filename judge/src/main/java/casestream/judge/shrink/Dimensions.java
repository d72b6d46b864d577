package casestream.judge.shrink;

import casestream.judge.run.Subsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Guesses what a number in a text counts, likeliest first. The validator rejects the steps of a
 * wrong guess.
 */
final class Dimensions {
  /** A line with more tokens is data, unless its first token counts the others. */
  static final int WIDEST_HEADER = 6;

  /** How many lines of fixed meaning may lie between a count and its items, or inside a case. */
  private static final int EXTRA_LINES = 3;

  private final TokenLines text;
  private final Dimension.Place count;
  private final int value;
  private final int next;
  private final Set<Dimension> guesses = new LinkedHashSet<>();

  private Dimensions(TokenLines text, Dimension.Place count) {
    this.text = text;
    this.count = count;
    this.value = text.count(count.line(), count.index());
    this.next = count.line() + 1;
  }

  static List<Dimension> countedBy(TokenLines text, Dimension.Place count) {
    Dimensions dimensions = new Dimensions(text, count);
    if (dimensions.value > 1) {
      dimensions.guess();
    }
    return List.copyOf(dimensions.guesses);
  }

  /** Lines that nothing counts, as in an input that is read to its end. */
  static Dimension allLines(TokenLines text) {
    List<List<Integer>> block = List.of(Subsets.range(0, text.size() + 1));
    return new Dimension(null, text.size(), block, List.of(), List.of(), false);
  }

  /** The tokens of a line, and the characters of its words, that nothing counts. */
  static List<Dimension> within(TokenLines text, int line) {
    List<String> tokens = text.line(line);
    List<Dimension> all = new ArrayList<>();
    all.add(new Dimension(null, tokens.size(), List.of(), List.of(line), List.of(), false));
    for (int index = 0; index < Math.min(tokens.size(), WIDEST_HEADER); index++) {
      if (TokenLines.integer(tokens.get(index)).isEmpty()) {
        List<Dimension.Place> word = List.of(new Dimension.Place(line, index));
        all.add(new Dimension(null, tokens.get(index).length(), List.of(), List.of(), word, false));
      }
    }
    return all;
  }

  private void guess() {
    int width = text.line(count.line()).size();
    if (width - count.index() - 1 == value) {
      guesses.add(new Dimension(count, value, List.of(), List.of(count.line()), List.of(), false));
    }
    if (width > WIDEST_HEADER) {
      return;
    }
    guessCases();
    List<List<Integer>> choices = choicesOfLines();
    choices.forEach(lines -> add(value, List.of(), lines, false));
    for (int start : starts()) {
      if (start + value <= text.size()) {
        List<Integer> block = Subsets.range(start, start + value + 1);
        add(value, List.of(block), List.of(), false);
        choices.forEach(lines -> add(value, List.of(block), lines, false));
      }
      if (start + 2 * value <= text.size()) {
        List<Integer> both = Subsets.range(start, start + 2 * value + 1);
        add(
            value,
            List.of(both.subList(0, value + 1), both.subList(value, both.size())),
            List.of(),
            false);
      }
      if (start + value - 1 <= text.size()) {
        add(value - 1, List.of(Subsets.range(start, start + value)), List.of(), true);
      }
    }
    if (next < text.size() && text.line(next).size() == value) {
      add(value, List.of(), List.of(next), true);
    }
    if (next < text.size() && text.line(next).size() == value - 1) {
      add(value - 1, List.of(), List.of(next), false);
    }
  }

  /** Cases that fill the rest of the text, each of a fixed length or of one that it states. */
  private void guessCases() {
    int rest = text.size() - next;
    if (rest < value) {
      return;
    }
    addCases(start -> rest / value);
    for (int extra = 0; extra <= EXTRA_LINES; extra++) {
      // Each set bit picks a number of the case's first line that counts lines.
      for (int picked = 1; picked < 8; picked++) {
        int fixed = extra;
        int bits = picked;
        addCases(start -> fixed + sumOfCounts(start, bits));
      }
    }
  }

  private int sumOfCounts(int line, int bits) {
    return IntStream.range(0, 3)
        .filter(index -> (bits >> index & 1) == 1)
        .map(index -> Math.max(0, text.count(line, index)))
        .sum();
  }

  private void addCases(IntUnaryOperator lengthOfCaseAt) {
    List<Integer> bounds = new ArrayList<>(List.of(next));
    int at = next;
    while (bounds.size() <= value && at < text.size()) {
      at += Math.max(1, lengthOfCaseAt.applyAsInt(at));
      bounds.add(at);
    }
    if (bounds.size() == value + 1 && at == text.size()) {
      add(value, List.of(bounds), List.of(), false);
    }
  }

  /** Where a block of lines may start: soon, or after a block that another count measures. */
  private Set<Integer> starts() {
    Set<Integer> starts = new LinkedHashSet<>(Subsets.range(next, next + EXTRA_LINES));
    for (int index = 0; index < count.index(); index++) {
      int other = text.count(count.line(), index);
      if (other > 0) {
        starts.addAll(Subsets.range(next + other - 1, next + other + 2));
      }
    }
    starts.add(Math.max(next, text.size() - value));
    return starts;
  }

  /** Later lines as wide as the count. Some may be so by chance, or belong to another case. */
  private List<List<Integer>> choicesOfLines() {
    List<Integer> wide =
        IntStream.range(count.line(), text.size())
            .filter(line -> isRow(line) || stringIn(line).isPresent())
            .boxed()
            .toList();
    if (wide.isEmpty()) {
      return List.of();
    }
    int run = 1;
    while (run < wide.size() && wide.get(run) == wide.get(0) + run) {
      run++;
    }
    Set<List<Integer>> choices = new LinkedHashSet<>(List.of(wide.subList(0, run), wide));
    for (int few = 1; few <= Math.min(EXTRA_LINES, wide.size()); few++) {
      choices.add(wide.subList(0, few));
      choices.add(wide.subList(few - 1, few));
    }
    for (int index = 0; index < text.line(count.line()).size(); index++) {
      choices.add(
          wide.subList(0, Math.max(1, Math.min(wide.size(), text.count(count.line(), index)))));
    }
    return List.copyOf(choices);
  }

  private boolean isRow(int line) {
    return line >= next && text.line(line).size() == value;
  }

  private Optional<Dimension.Place> stringIn(int line) {
    int last = text.line(line).size() - 1;
    boolean fits =
        last >= 0
            && (line >= next ? last == 0 : last > count.index())
            && text.line(line).get(last).length() == value;
    return fits ? Optional.of(new Dimension.Place(line, last)) : Optional.empty();
  }

  private void add(int size, List<List<Integer>> blocks, List<Integer> lines, boolean renumbers) {
    List<Integer> rows = new ArrayList<>();
    List<Dimension.Place> strings = new ArrayList<>();
    for (int line : lines) {
      stringIn(line)
          .filter(place -> size == value)
          .ifPresentOrElse(strings::add, () -> rows.add(line));
    }
    guesses.add(new Dimension(count, size, blocks, rows, strings, renumbers));
  }
}
