package casestream.ctd.regex;

import java.util.BitSet;

/** Matches the most common kind of pattern, such as {@code [a-z]{1,1000000}}, by counting. */
final class RepeatedSetMatcher implements Regex.Matcher {
  private final BitSet bytes;
  private final int least;
  private final int most;
  private final byte[] input;

  RepeatedSetMatcher(BitSet bytes, int least, int most, byte[] input) {
    this.bytes = bytes;
    this.least = least;
    this.most = most;
    this.input = input;
  }

  @Override
  public int matchFrom(int start) {
    int limit = start + Math.min(most, input.length - start);
    int end = start;
    while (end < limit && bytes.get(input[end] & 0xff)) {
      end++;
    }
    return end - start >= least ? end : NO_MATCH;
  }
}
