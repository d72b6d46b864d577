package casestream.ctd;

/**
 * What a script made of an input.
 *
 * @param message one line of printable ASCII, which is empty if the input was accepted
 */
public record Validation(Status status, String message) {
  /** How the script ended. */
  public enum Status {
    ACCEPTED,
    REJECTED,
    /** The script made a mistake, such as a division by zero. The input may be legal or not. */
    SCRIPT_FAULT
  }
}
