package casestream.packages.model;

import java.util.Comparator;

/**
 * One of a package's example programs.
 *
 * @param name its path in the package, as in {@code submissions/accepted/a.cpp}
 */
public record Submission(String name, ProgramSource source, Expectation expected) {

  /** The order in which submissions are shown. */
  public static final Comparator<Submission> ACCEPTED_FIRST =
      Comparator.comparing(submission -> !submission.expected().isAccepted());
}
