package casestream.judge.run;

/**
 * What a validator made of an input.
 *
 * @param reason for people, in one line; empty if it accepted
 */
public record InputCheck(Result result, String reason) {
  /** How the validator ended. */
  public enum Result {
    ACCEPTED,
    /** It said no, by its exit code or by a signal, as a failed assertion does. */
    REJECTED,
    /** It could not run or passed a limit, so nothing is known about the input. */
    FAILED
  }
}
