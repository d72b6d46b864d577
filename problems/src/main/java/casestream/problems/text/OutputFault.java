package casestream.problems.text;

/**
 * What is wrong with an output.
 *
 * @param line the line of the output that is at fault, from 1; {@link #NO_LINE} if it is not known
 * @param message for people, in one line
 */
public record OutputFault(long line, String message) {
  /** The line of a fault that names none. */
  public static final long NO_LINE = 0;

  /** A fault whose message says on which line {@code found} stands in place of {@code expected}. */
  public static OutputFault mismatch(long line, String expected, String found) {
    return new OutputFault(
        line, "output line " + line + ": expected " + expected + ", but found " + found);
  }

  /** The same fault, with some words before its message. */
  public OutputFault prefixed(String words) {
    return new OutputFault(line, words + message);
  }
}
