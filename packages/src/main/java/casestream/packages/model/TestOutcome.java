package casestream.packages.model;

import java.util.OptionalDouble;
import java.util.Set;

/**
 * How a program did on one test.
 *
 * @param verdict its code, such as {@code AC}
 * @param score the points that the checker gave
 * @param share the part of the test's points that the checker gave, from 0 to 1
 * @param phrases those of {@link Expectation#phrases} that the checker's message holds
 */
public record TestOutcome(
    String verdict, OptionalDouble score, OptionalDouble share, Set<String> phrases) {

  /** An outcome of which the checker said nothing more. */
  public static TestOutcome of(String verdict) {
    return new TestOutcome(verdict, OptionalDouble.empty(), OptionalDouble.empty(), Set.of());
  }

  public boolean isAccepted() {
    return verdict.equals("AC");
  }
}
