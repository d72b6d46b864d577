package casestream.packages.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a package expects of a submission.
 *
 * @param label a verdict's code where the rules stand for one; otherwise the folder or the tag
 */
public record Expectation(String label, List<Rule> rules) {

  /** Whether every test must be accepted. */
  public boolean isAccepted() {
    return verdictRules().anyMatch(VerdictRule::permitsOnlyAccepted);
  }

  /** The first breach of each rule that is broken. */
  public List<Rule.Breach> breaches(Map<String, TestOutcome> outcomes, Optional<Score> score) {
    return rules.stream().flatMap(rule -> rule.breach(outcomes, score).stream()).toList();
  }

  /** What must be looked for in the checker's messages. */
  public List<String> phrases() {
    return rules.stream()
        .flatMap(rule -> rule instanceof MessageRule one ? Stream.of(one.phrase()) : Stream.empty())
        .distinct()
        .toList();
  }

  /** Whether the time limit must leave room for the submission's run on this test. */
  public boolean setsTimeLimitOn(String test) {
    return verdictRules().anyMatch(rule -> rule.forbidsTimeout() && rule.tests().test(test));
  }

  /** For each rule by which the submission must be clearly too slow, the tests that it is about. */
  public List<Predicate<String>> mustTimeOutOn() {
    return verdictRules().filter(VerdictRule::requiresTimeout).map(VerdictRule::tests).toList();
  }

  private Stream<VerdictRule> verdictRules() {
    return rules.stream().filter(VerdictRule.class::isInstance).map(VerdictRule.class::cast);
  }
}
