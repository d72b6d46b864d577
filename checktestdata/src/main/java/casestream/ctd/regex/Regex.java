package casestream.ctd.regex;

/** A parsed pattern. It is immutable. */
public final class Regex {
  static final int BYTE_VALUES = 256;

  /** Finds the matches of one pattern in one input. */
  public interface Matcher {
    int NO_MATCH = -1;

    /** The end of the longest match that begins at {@code start}, or {@link #NO_MATCH}. */
    int matchFrom(int start);
  }

  private final Node root;

  private Regex(Node root) {
    this.root = root;
  }

  /** Each character of the pattern stands for one byte. */
  public static Regex parse(String pattern) throws RegexSyntaxException {
    Node root = PatternParser.parse(pattern);
    if (!(root instanceof Node.Repeat repeat && repeat.body() instanceof Node.OneOf)) {
      Nfa.requireFit(root);
    }
    return new Regex(root);
  }

  public Matcher matcher(byte[] input) {
    return root instanceof Node.Repeat repeat && repeat.body() instanceof Node.OneOf one
        ? new RepeatedSetMatcher(one.bytes(), repeat.least(), repeat.most(), input)
        : new DfaMatcher(new Nfa(root), input);
  }
}
