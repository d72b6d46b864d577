package casestream.ctd.run;

/** The input is illegal. The message says where, what was expected, and what was found. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  Rejection(String message) {
    super(message, null, false, false);
  }
}
