package casestream.judge.compare;

import casestream.problems.text.OutputFault;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the one fact that we take from the free text of a checker. */
public final class CheckerMessage {
  private static final Pattern LINE_NUMBER = Pattern.compile("\\bline ([0-9]{1,15})\\b");

  private CheckerMessage() {}

  /** The first line number that a message names, or {@link OutputFault#NO_LINE}. */
  public static long lineIn(CharSequence message) {
    Matcher named = LINE_NUMBER.matcher(message);
    return named.find() ? Long.parseLong(named.group(1)) : OutputFault.NO_LINE;
  }
}
