package casestream.spec.model;

import java.util.List;

/** What kind of value a name has. */
public sealed interface Type {
  Type INTEGER = new Numeric(0);

  /** A number with at most this many decimals. */
  record Numeric(int decimals) implements Type {}

  /**
   * A string of ASCII characters.
   *
   * @param markers further characters, each of which occurs exactly once in a grid or a string
   */
  record Text(String alphabet, String markers) implements Type {}

  /** One of a list of words. */
  record Word(List<String> choices) implements Type {}
}
