package casestream.ctd.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Thompson's automaton of a pattern, with every counted repeat written out. It works on sorted
 * arrays of the states that wait for something: a byte, the end of the input, or nothing more.
 */
final class Nfa {
  private static final long MOST_STATES = 5_000_000;

  /** The state in which the pattern has matched. */
  private static final int MATCHED = 0;

  // The kind of a state is one of these, or the index of the set of bytes that it reads.
  private static final int FINAL = -1;
  private static final int FORK = -2;
  private static final int AT_START = -3;
  private static final int AT_END = -4;

  private final List<BitSet> sets = new ArrayList<>();
  private final Map<BitSet, Integer> setIndices = new HashMap<>();
  private final int[] kinds;
  private final int[] successors;
  private final int[] alternatives;
  private final int entry;
  private int count;

  /** The states that the current step has reached, in the order of reaching them. */
  private final int[] reached;

  private final boolean[] isReached;
  private int reachedCount;

  Nfa(Node root) {
    int capacity = (int) statesOf(root) + 1;
    kinds = new int[capacity];
    successors = new int[capacity];
    alternatives = new int[capacity];
    reached = new int[capacity];
    isReached = new boolean[capacity];
    entry = build(root, add(FINAL, MATCHED, MATCHED));
  }

  static void requireFit(Node root) throws RegexSyntaxException {
    if (statesOf(root) >= MOST_STATES) {
      throw new RegexSyntaxException("is too large once its counts are multiplied out");
    }
  }

  /**
   * An upper bound, which stops at {@link #MOST_STATES}. It is positive even for an empty group.
   */
  private static long statesOf(Node node) {
    long states = 1;
    if (node instanceof Node.Repeat repeat) {
      long copies = repeat.most() == Node.Repeat.UNBOUNDED ? repeat.least() + 1L : repeat.most();
      states += copies * (statesOf(repeat.body()) + 1);
    } else if (node instanceof Node.Sequence sequence) {
      for (Node part : sequence.parts()) {
        states += statesOf(part);
      }
    } else if (node instanceof Node.Choice choice) {
      for (Node option : choice.options()) {
        states += statesOf(option) + 1;
      }
    }
    return Math.min(states, MOST_STATES);
  }

  /** Adds the states of a node, which lead on to {@code next}, and returns the first. */
  private int build(Node node, int next) {
    if (node instanceof Node.OneOf one) {
      if (setIndices.putIfAbsent(one.bytes(), sets.size()) == null) {
        sets.add(one.bytes());
      }
      return add(setIndices.getOrDefault(one.bytes(), 0), next, next);
    }
    if (node instanceof Node.Anchor anchor) {
      return add(anchor.isStart() ? AT_START : AT_END, next, next);
    }
    if (node instanceof Node.Repeat repeat) {
      return buildRepeat(repeat, next);
    }
    if (node instanceof Node.Choice choice) {
      int first = build(choice.options().get(0), next);
      for (Node option : choice.options().subList(1, choice.options().size())) {
        first = add(FORK, build(option, next), first);
      }
      return first;
    }
    List<Node> parts = ((Node.Sequence) node).parts();
    int first = next;
    for (int i = parts.size() - 1; i >= 0; i--) {
      first = build(parts.get(i), first);
    }
    return first;
  }

  private int buildRepeat(Node.Repeat repeat, int next) {
    int first = next;
    if (repeat.most() == Node.Repeat.UNBOUNDED) {
      first = add(FORK, next, next);
      successors[first] = build(repeat.body(), first);
    } else {
      // Skipping one optional copy skips all the later ones, so few states are active at a time.
      for (int i = repeat.least(); i < repeat.most(); i++) {
        first = add(FORK, build(repeat.body(), first), next);
      }
    }
    for (int i = 0; i < repeat.least(); i++) {
      first = build(repeat.body(), first);
    }
    return first;
  }

  private int add(int kind, int successor, int alternative) {
    kinds[count] = kind;
    successors[count] = successor;
    alternatives[count] = alternative;
    return count++;
  }

  /** Numbers the bytes from zero, so that two have one number if no set tells them apart. */
  int[] byteClasses() {
    int[] classes = new int[Regex.BYTE_VALUES];
    for (int value = 1; value < classes.length; value++) {
      boolean differs = false;
      for (BitSet set : sets) {
        differs |= set.get(value) != set.get(value - 1);
      }
      classes[value] = classes[value - 1] + (differs ? 1 : 0);
    }
    return classes;
  }

  int[] initial() {
    reach(entry);
    return close(true, false);
  }

  int[] afterByte(int[] states, int value) {
    for (int state : states) {
      if (kinds[state] >= 0 && sets.get(kinds[state]).get(value)) {
        reach(successors[state]);
      }
    }
    return close(false, false);
  }

  int[] afterEndOfInput(int[] states, boolean isAtStart) {
    for (int state : states) {
      reach(state);
    }
    return close(isAtStart, true);
  }

  static boolean hasMatched(int[] states) {
    return states.length > 0 && states[0] == MATCHED;
  }

  private void reach(int state) {
    if (!isReached[state]) {
      isReached[state] = true;
      reached[reachedCount++] = state;
    }
  }

  /** Follows every move that reads nothing, and ends the step. */
  private int[] close(boolean isAtStart, boolean isAtEnd) {
    for (int i = 0; i < reachedCount; i++) {
      int kind = kinds[reached[i]];
      if (kind == FORK || (kind == AT_START && isAtStart) || (kind == AT_END && isAtEnd)) {
        reach(successors[reached[i]]);
        reach(alternatives[reached[i]]);
      }
    }
    int waiting = 0;
    for (int i = 0; i < reachedCount; i++) {
      int state = reached[i];
      isReached[state] = false;
      if (kinds[state] != FORK && kinds[state] != AT_START) {
        reached[waiting++] = state;
      }
    }
    reachedCount = 0;
    Arrays.sort(reached, 0, waiting);
    return Arrays.copyOf(reached, waiting);
  }
}
