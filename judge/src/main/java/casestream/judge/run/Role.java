package casestream.judge.run;

import java.util.Locale;

/** The part that a program plays in judging. Every role but {@link #PROGRAM} is the jury's. */
public enum Role {
  /** The program under test. */
  PROGRAM,
  /** Prints an input, given a seed. */
  GENERATOR,
  /** Prints a right answer. */
  REFERENCE,
  /** Says whether an output is right. */
  CHECKER,
  /** Says whether an input is legal. */
  VALIDATOR,
  /** Talks to the program under test, and says whether it did right. */
  INTERACTOR;

  /** The word for it in messages and in stored failures. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
