package casestream.pipeline.judging;

import casestream.packages.model.Expectation;
import casestream.pipeline.jury.PackageFindings;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.standings.TestResult;
import casestream.pipeline.standings.VerdictGrid;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Publishes every test of a package for every program. Where the time limit follows from some
 * submissions, those go first, and the others wait for their times.
 */
final class PackageFeed implements Feed {
  private static final Duration WHILE_TIMING = Duration.ofSeconds(60);

  private final JudgePlan plan;
  private final VerdictGrid grid;
  private final PackageFindings findings;
  private final Listener listener;
  private volatile Optional<ResourceLimits> limits = Optional.empty();

  /** {@code grid} must be the run's handler. */
  PackageFeed(JudgePlan plan, VerdictGrid grid, PackageFindings findings, Listener listener) {
    this.plan = plan;
    this.grid = grid;
    this.findings = findings;
    this.listener = listener;
  }

  /** Those that apply; empty until the time limit is known. */
  Optional<ResourceLimits> limits() {
    return limits;
  }

  @Override
  public void publish(Publication run) throws IOException {
    PackageTasks tasks = new PackageTasks(plan, run);
    Map<Boolean, List<Candidate>> byTimed =
        plan.candidates().stream()
            .filter(candidate -> candidate.program().isPresent())
            .collect(Collectors.partitioningBy(candidate -> !candidate.timedOn().isEmpty()));
    List<Candidate> timed = byTimed.getOrDefault(true, List.of());
    List<Candidate> others = byTimed.getOrDefault(false, List.of());
    Duration time = plan.contents().limits().time().stated().orElse(LimitOverrides.DEFAULTS.time());
    run.expect(
        timed.stream().mapToLong(one -> one.timedOn().size()).sum()
            + (long) others.size() * plan.tests().size());
    if (!timed.isEmpty()) {
      for (Candidate one : timed) {
        tasks.send(one, one.name(), one.timedOn(), plan.limitsWith(WHILE_TIMING));
      }
      tasks.awaitResults(grid);
      time = deriveTime(timed);
    }
    ResourceLimits under = plan.limitsWith(time);
    limits = Optional.of(under);
    for (Candidate candidate : others) {
      tasks.send(candidate, candidate.name(), plan.tests(), under);
    }
    if (plan.request().programs().isEmpty()) {
      tasks.awaitResults(grid);
      TimeMargins margins = new TimeMargins(plan, under, grid, findings);
      if (timed.isEmpty()) {
        margins.checkFastEnough(others);
      }
      if (plan.request().strict()) {
        margins.checkSlowEnough(others, tasks);
      }
    }
    tasks.close();
  }

  private Duration deriveTime(List<Candidate> timed) {
    long slowest = -1;
    String slowestName = "";
    for (Candidate one : timed) {
      List<TestResult> results = grid.row(one.name());
      Optional<TestResult> failure = forbiddenAmong(results, one.rules().orElseThrow());
      long micros = results.stream().mapToLong(TestResult::cpuMicros).max().orElse(0);
      if (failure.isPresent()) {
        listener.warning(
            "%s does not count toward the time limit: it gets %s on %s"
                .formatted(one.entry().path(), failure.get().verdict(), failure.get().test()));
      } else if (micros > slowest) {
        slowest = micros;
        slowestName = one.entry().path();
      }
    }
    if (slowest < 0) {
      listener.warning("no submission does as expected, so the default time limit applies");
      return LimitOverrides.DEFAULTS.time();
    }
    Duration time = plan.contents().limits().time().derive(Duration.ofNanos(slowest * 1000));
    listener.info(
        "time limit %s, from the %s of %s"
            .formatted(
                Quantities.time(time.toMillis() * 1000), Quantities.time(slowest), slowestName));
    return time;
  }

  private static Optional<TestResult> forbiddenAmong(List<TestResult> results, Expectation rules) {
    Set<String> forbidden =
        rules.breaches(Assessor.outcomesOf(results), Optional.empty()).stream()
            .flatMap(breach -> breach.test().stream())
            .collect(Collectors.toSet());
    return results.stream().filter(result -> forbidden.contains(result.test())).findFirst();
  }
}
