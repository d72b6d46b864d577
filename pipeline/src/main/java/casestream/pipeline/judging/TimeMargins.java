package casestream.pipeline.judging;

import casestream.avro.VerdictCode;
import casestream.packages.model.Expectation;
import casestream.packages.model.Score;
import casestream.packages.model.TestCase;
import casestream.packages.model.TimeRule;
import casestream.pipeline.jury.PackageFinding;
import casestream.pipeline.jury.PackageFindings;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.standings.TestResult;
import casestream.pipeline.standings.VerdictGrid;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Checks that submissions keep their distance from the time limit, once the grid has their results.
 */
record TimeMargins(
    JudgePlan plan, ResourceLimits limits, VerdictGrid grid, PackageFindings findings) {

  /** Ends the name of a submission that runs again under a longer limit. */
  private static final String REMARK = " (for the time margin)";

  /** Finds the submissions that may not time out, and come too close. */
  void checkFastEnough(List<Candidate> candidates) {
    double multiplier = plan.contents().limits().time().multiplier();
    for (Candidate candidate : candidates) {
      grid.row(candidate.name()).stream()
          .filter(result -> result.verdict() != VerdictCode.TLE)
          .filter(
              result ->
                  candidate
                      .timeRules()
                      .filter(rules -> rules.setsTimeLimitOn(result.test()))
                      .isPresent())
          .max(Comparator.comparingLong(TestResult::cpuMicros))
          .filter(slowest -> slowest.cpuMicros() * multiplier > limits.cpuMicros())
          .ifPresent(
              slowest ->
                  report(candidate, slowest, "at most the limit of %s divided by %s", multiplier));
    }
  }

  /**
   * Finds the submissions that must time out, and only just do. Each runs again on the tests where
   * it timed out, under the longer limit, until it times out on one.
   */
  void checkSlowEnough(List<Candidate> candidates, PackageTasks tasks) throws IOException {
    if (plan.tests().size() < plan.contents().tests().size()) {
      return;
    }
    for (Candidate candidate : candidates) {
      for (Predicate<String> scope :
          candidate.timeRules().map(Expectation::mustTimeOutOn).orElse(List.of())) {
        checkSlowEnough(candidate, scope, tasks);
      }
    }
  }

  private void checkSlowEnough(Candidate candidate, Predicate<String> scope, PackageTasks tasks)
      throws IOException {
    TimeRule rule = plan.contents().limits().time();
    String name = candidate.name() + REMARK;
    Set<String> timedOut = timedOut(candidate.name(), scope);
    // Tests tend to grow, so the last is the most likely to settle it.
    List<TestCase> left = new ArrayList<>(plan.tests());
    left.removeIf(test -> !timedOut.contains(test.name()));
    grid.row(name).forEach(again -> left.removeIf(test -> test.name().equals(again.test())));
    while (!left.isEmpty() && timedOut(name, scope).isEmpty()) {
      List<TestCase> next = List.of(left.remove(left.size() - 1));
      tasks.send(candidate, name, next, limits.withTime(rule.withMargin(limits.time())));
      tasks.awaitResults(grid);
    }
    if (timedOut(name, scope).isEmpty()) {
      grid.row(name).stream()
          .filter(result -> scope.test(result.test()))
          .max(Comparator.comparingLong(TestResult::cpuMicros))
          .ifPresent(
              slowest ->
                  report(candidate, slowest, "at least the limit of %s times %s", rule.margin()));
    }
  }

  private Set<String> timedOut(String program, Predicate<String> scope) {
    return grid.row(program).stream()
        .filter(result -> result.verdict() == VerdictCode.TLE)
        .map(TestResult::test)
        .filter(scope)
        .collect(Collectors.toSet());
  }

  private void report(Candidate candidate, TestResult slowest, String bound, double factor) {
    findings.add(
        PackageFinding.Kind.TIME_MARGIN,
        "%s is inside the time margin: it takes %s on %s, and should take %s"
            .formatted(
                candidate.name(),
                Quantities.time(slowest.cpuMicros()),
                slowest.test(),
                bound.formatted(Quantities.time(limits.cpuMicros()), Score.format(factor))));
  }
}
