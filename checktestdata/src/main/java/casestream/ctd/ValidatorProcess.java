package casestream.ctd;

import java.io.IOException;

/** The process that checks its stdin by one script. It ignores its arguments. */
public final class ValidatorProcess {
  /** The system property that names the script's file. */
  public static final String SCRIPT_PROPERTY = "casestream.ctd.script";

  private ValidatorProcess() {}

  public static void main(String[] args) throws IOException {
    int code = ValidatorRun.check(System.getProperty(SCRIPT_PROPERTY, ""), System.in, System.err);
    // In a resident JVM, returning is much cheaper than exiting.
    if (code != ValidatorRun.ACCEPTED) {
      System.exit(code);
    }
  }
}
