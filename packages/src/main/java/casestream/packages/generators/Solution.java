package casestream.packages.generators;

import java.nio.file.Path;

/** What writes a test's answer, if nothing else gives one. */
public sealed interface Solution {
  /** The program that the key {@code solution} names. */
  record Named(Path program) implements Solution {}

  /** There is no such key, so any accepted submission will do. */
  record Unnamed() implements Solution {}

  /** The key has no value, so the answer must be given. */
  record None() implements Solution {}
}
