package casestream.pipeline.judging;

import casestream.packages.model.PackageLimits;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.pipeline.jury.PackageJury;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.Roster;
import casestream.pipeline.standings.ScoreColumns;
import casestream.pipeline.standings.VerdictGrid;
import casestream.sandbox.ResourceLimits;
import casestream.stream.topics.TextStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Everything that one run on a package judges, built and validated.
 *
 * @param tests the selected ones, in files that exist while they are judged
 * @param unreachedBounds empty if there is no spec
 */
public record JudgePlan(
    ProblemPackage contents,
    List<TestCase> tests,
    List<Candidate> candidates,
    PackageJury jury,
    JudgeRequest request,
    Optional<List<String>> unreachedBounds) {

  Roster roster() {
    return new Roster(
        tests.size(), candidates.stream().map(Candidate::entry).toList(), unreachedBounds);
  }

  boolean hasAllTests() {
    return tests.size() == contents.tests().size();
  }

  /** Whether the time limit follows from the submissions' times on the tests. */
  public boolean derivesTime() {
    return candidates.stream().anyMatch(one -> !one.timedOn().isEmpty());
  }

  /** The limits with this time, unless the user gave others. */
  ResourceLimits limitsWith(Duration time) {
    PackageLimits own = contents.limits();
    int outputMib = own.outputMib().orElse(LimitOverrides.DEFAULTS.outputMib());
    return request
        .limits()
        .over(
            new ResourceLimits(
                time,
                own.memoryMib().orElse(LimitOverrides.DEFAULTS.memoryMib()),
                (int) Math.min(TextStore.MAX_BYTES >> 20, outputMib)));
  }

  /** How the candidates stand by the results that the grid has. */
  JudgedPackage standings(String run, VerdictGrid grid, Optional<ResourceLimits> limits) {
    Assessor assessor = new Assessor(tests.size(), contents.tests().size(), contents.scoring());
    return new JudgedPackage(
        run,
        tests.size(),
        limits,
        contents.scoring().map(scoring -> new ScoreColumns(scoring.groups(), scoring.best())),
        candidates.stream().map(one -> assessor.standing(one, grid.row(one.name()))).toList(),
        unreachedBounds);
  }
}
