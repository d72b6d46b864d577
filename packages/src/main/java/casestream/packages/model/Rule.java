package casestream.packages.model;

import java.util.Map;
import java.util.Optional;

/** One thing that a package expects of a submission. */
public interface Rule {

  /**
   * How a rule was broken.
   *
   * @param text names the rule and what broke it
   * @param test the test whose verdict is forbidden. If there is none, a test that has not been run
   *     may yet meet the rule
   */
  record Breach(String text, Optional<String> test) {
    Breach(String text) {
      this(text, Optional.empty());
    }
  }

  /**
   * Empty if the rule holds.
   *
   * @param outcomes by test name, in judging order
   * @param score empty if the problem is not scored, or some tests have not been run
   */
  Optional<Breach> breach(Map<String, TestOutcome> outcomes, Optional<Score> score);
}
