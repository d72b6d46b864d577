package casestream.pipeline.replay;

import casestream.pipeline.messages.BadInputException;

/** The reasons for refusing a replay that can be found in more than one place. */
final class Refusals {
  private Refusals() {}

  static BadInputException mixedRun() {
    return new BadInputException(
        "a run that mixes programs with built-in solvers cannot be replayed");
  }

  static BadInputException unusableBatch(RuntimeException cause) {
    return new BadInputException("that run cannot be replayed: " + cause.getMessage());
  }

  static BadInputException severalPrograms() {
    return new BadInputException(
        "that run judged several programs; give yours to 'casestream judge'");
  }

  static BadInputException noFailedCases(String run) {
    return new BadInputException(
        "run " + run + " has no failed cases; 'casestream runs' lists earlier runs");
  }
}
