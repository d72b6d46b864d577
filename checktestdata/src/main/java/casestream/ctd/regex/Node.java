package casestream.ctd.regex;

import java.util.BitSet;
import java.util.List;

/** A part of a parsed pattern. */
sealed interface Node {
  /** One byte of a set. */
  record OneOf(BitSet bytes) implements Node {}

  /** {@code ^} holds where the match starts, and {@code $} at the end of the input. */
  record Anchor(boolean isStart) implements Node {}

  record Sequence(List<Node> parts) implements Node {}

  record Choice(List<Node> options) implements Node {}

  record Repeat(Node body, int least, int most) implements Node {
    static final int UNBOUNDED = Integer.MAX_VALUE;
  }
}
