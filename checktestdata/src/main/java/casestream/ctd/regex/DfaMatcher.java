package casestream.ctd.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Matches with a deterministic automaton whose states are made as the input reaches them. For a
 * given pattern, all the matches in an input together take linear time, and no stack.
 */
final class DfaMatcher implements Regex.Matcher {
  /** The states are forgotten when they hold more than this many numbers and references. */
  private static final int MOST_WORDS = 1 << 21;

  private static final int WORDS_OF_A_STATE = 24;
  private static final int CHECKPOINT_SPACING = 256;

  private static final class State {
    final int[] members;
    final boolean hasMatched;
    final @Nullable State[] successors;

    State(int[] members, int classCount) {
      this.members = members;
      hasMatched = Nfa.hasMatched(members);
      successors = new State[classCount];
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof State state && Arrays.equals(members, state.members);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(members);
    }
  }

  private final Nfa nfa;
  private final byte[] input;
  private final int[] classes;
  private final Map<State, State> known = new HashMap<>();

  /**
   * For some positions, the states from which an earlier search found no further match. Without
   * them, a pattern that looks far ahead in vain would read the same bytes again for each match.
   */
  private final Map<Integer, Set<State>> fruitless = new HashMap<>();

  /** The states at the checkpoints that the current search has passed since it last matched. */
  private final List<State> passed = new ArrayList<>();

  private final State initial;
  private long words;

  DfaMatcher(Nfa nfa, byte[] input) {
    this.nfa = nfa;
    this.input = input;
    classes = nfa.byteClasses();
    initial = new State(nfa.initial(), classes[classes.length - 1] + 1);
  }

  @Override
  public int matchFrom(int start) {
    State state = initial;
    int end = state.hasMatched ? start : NO_MATCH;
    int position = start;
    int lastCheckpoint = start;
    while (position < input.length && state.members.length > 0) {
      int value = input[position++] & 0xff;
      State next = state.successors[classes[value]];
      state = next != null ? next : addSuccessor(state, value);
      if (state.hasMatched) {
        end = position;
      } else if (position % CHECKPOINT_SPACING == 0) {
        if (fruitless.getOrDefault(position, Set.of()).contains(state)) {
          break;
        }
        if (end > lastCheckpoint) {
          passed.clear();
        }
        passed.add(state);
        lastCheckpoint = position;
      }
    }
    if (position == input.length
        && Nfa.hasMatched(nfa.afterEndOfInput(state.members, position == start))) {
      end = position;
    }
    if (end < lastCheckpoint) {
      rememberAsFruitless(lastCheckpoint);
    }
    passed.clear();
    return end;
  }

  private void rememberAsFruitless(int lastCheckpoint) {
    for (int i = 0; i < passed.size(); i++) {
      int position = lastCheckpoint - (passed.size() - 1 - i) * CHECKPOINT_SPACING;
      Set<State> states = fruitless.getOrDefault(position, new HashSet<>(2));
      states.add(passed.get(i));
      fruitless.put(position, states);
    }
  }

  private State addSuccessor(State from, int value) {
    if (words > MOST_WORDS) {
      forgetStates();
    }
    State made = new State(nfa.afterByte(from.members, value), from.successors.length);
    State next = known.putIfAbsent(made, made);
    if (next == null) {
      next = made;
      words += WORDS_OF_A_STATE + made.members.length + made.successors.length;
    }
    from.successors[classes[value]] = next;
    return next;
  }

  /** A state that is still referred to must not keep all those after it from being collected. */
  private void forgetStates() {
    for (State state : known.keySet()) {
      Arrays.fill(state.successors, null);
    }
    Arrays.fill(initial.successors, null);
    known.clear();
    words = 0;
  }
}
