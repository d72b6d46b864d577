package casestream.packages.model;

import java.util.List;
import java.util.Optional;

/**
 * What it takes to judge programs on a package or a plain folder of tests.
 *
 * @param name the problem's name, or else the folder's
 * @param tests at least one, in judging order
 * @param submissions the example submissions, accepted ones first
 * @param scoring empty unless the problem is scored
 * @param warnings what was skipped, each as {@code FILE: cause}
 */
public record ProblemPackage(
    String name,
    Format format,
    List<TestCase> tests,
    Jury jury,
    List<Submission> submissions,
    SubmissionSettings settings,
    PackageLimits limits,
    Optional<Scoring> scoring,
    List<String> warnings) {

  /**
   * Where a package comes from. This decides how its programs are called and its files are read.
   */
  public enum Format {
    ICPC,
    POLYGON,
    /** Nothing but tests. */
    FOLDER
  }
}
