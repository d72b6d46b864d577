package casestream.judge.shrink;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A guess that some items of a text belong to one count, so that they can be dropped together: the
 * elements of parallel arrays, the rows or columns of a grid, the edges of a graph, whole cases.
 *
 * @param count where the count stands; null if nothing counts the items
 * @param blocks item i is the lines from element i of a block up to element i + 1
 * @param rows item i is also the i-th of the last {@code size} tokens of each of these lines
 * @param strings item i is also character i of each of these tokens
 * @param renumbers whether the items hold labels, which must stay consecutive
 */
record Dimension(
    @Nullable Place count,
    int size,
    List<List<Integer>> blocks,
    List<Integer> rows,
    List<Place> strings,
    boolean renumbers) {
  /** Where a token stands. */
  record Place(int line, int index) {}

  /** The text with only these items, in ascending order, and the count lowered to match. */
  TokenLines keep(TokenLines text, List<Integer> kept) {
    List<List<String>> lines = new ArrayList<>(text.lines());
    if (count != null) {
      int lowered = text.count(count.line(), count.index()) - (size - kept.size());
      replace(lines, count, Integer.toString(lowered));
    }
    for (Place string : strings) {
      String old = text.line(string.line()).get(string.index());
      StringBuilder shorter = new StringBuilder();
      kept.forEach(item -> shorter.append(old.charAt(item)));
      replace(lines, string, shorter.toString());
    }
    for (int row : rows) {
      List<String> old = lines.get(row);
      int start = old.size() - size;
      List<String> shorter = new ArrayList<>(old.subList(0, start));
      kept.forEach(item -> shorter.add(old.get(start + item)));
      lines.set(row, shorter);
      if (renumbers) {
        renumber(lines, List.of(row), shorter.size());
      }
    }
    BitSet dropped = new BitSet();
    for (List<Integer> block : blocks) {
      dropped.set(block.get(0), block.get(size));
      kept.forEach(item -> dropped.clear(block.get(item), block.get(item + 1)));
      if (renumbers) {
        // An edge names its ends first, and then perhaps a weight.
        renumber(lines, kept.stream().map(block::get).toList(), 2);
      }
    }
    return new TokenLines(
        IntStream.range(0, lines.size())
            .filter(line -> !dropped.get(line))
            .mapToObj(lines::get)
            .toList(),
        text.lineEnd());
  }

  private static void replace(List<List<String>> lines, Place place, String token) {
    List<String> tokens = new ArrayList<>(lines.get(place.line()));
    tokens.set(place.index(), token);
    lines.set(place.line(), tokens);
  }

  /** Replaces the first {@code width} numbers of some lines by their ranks, from 0 or from 1. */
  private static void renumber(List<List<String>> lines, List<Integer> some, int width) {
    SortedMap<Long, Long> ranks = new TreeMap<>();
    for (int line : some) {
      lines.get(line).stream()
          .limit(width)
          .forEach(token -> TokenLines.integer(token).ifPresent(label -> ranks.put(label, 0L)));
    }
    long rank = ranks.containsKey(0L) ? 0 : 1;
    for (Map.Entry<Long, Long> label : ranks.entrySet()) {
      label.setValue(rank++);
    }
    for (int line : some) {
      List<String> tokens = new ArrayList<>(lines.get(line));
      tokens
          .subList(0, Math.min(width, tokens.size()))
          .replaceAll(
              token -> {
                OptionalLong label = TokenLines.integer(token);
                return label.isEmpty() ? token : String.valueOf(ranks.get(label.getAsLong()));
              });
      lines.set(line, tokens);
    }
  }
}
