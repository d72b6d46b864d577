package casestream.pipeline.runs;

import java.util.Locale;
import java.util.stream.Stream;

/** What made a run. The runs topic stores it as the name of a command. */
public enum RunKind {
  RUN,
  PRODUCE,
  STRESS,
  JUDGE,
  REPLAY,
  GENERATE,
  HARDEN,
  /** Another producer, which sends no heartbeats and seals nothing. */
  FOREIGN,
  /** A command of a later release. */
  UNKNOWN;

  static RunKind of(String command) {
    return Stream.of(values())
        .filter(kind -> kind.command().equals(command))
        .findFirst()
        .orElse(UNKNOWN);
  }

  /** The name that is stored. */
  public String command() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether every run of this kind runs programs. Others may too. */
  public boolean alwaysRunsPrograms() {
    return this == STRESS || this == JUDGE || makesTests();
  }

  /** Whether it can be done before every batch has its result. */
  boolean mayEndEarly() {
    return this != RUN && this != PRODUCE;
  }

  /** False if the result depends on a package or on another run, which are not stored with it. */
  public boolean canResume() {
    return this != JUDGE && this != REPLAY && !makesTests();
  }

  /**
   * Whether its results are for a package's tests, so that they mean nothing without the package.
   */
  public boolean makesTests() {
    return this == GENERATE || this == HARDEN;
  }
}
