package casestream.judge.build.builders;

import casestream.judge.program.BuildException;
import java.util.List;
import java.util.regex.Pattern;

/** Judges from a C++ compiler's errors whether a source may be written for a newer standard. */
final class NewerStandard {
  private static final Pattern ERROR = Pattern.compile("(?m):\\d++: (?:fatal )?error: (.*)");

  /**
   * Missing punctuation, and unknown names that are shorter than any new one of the library. These
   * are the usual mistakes, and a second compilation would delay their report by seconds.
   */
  private static final Pattern PLAIN_MISTAKE =
      Pattern.compile(
          "expected .[;}].( .*)?|expected .,. or .;.*|.(?!zip)\\w{1,4}. was not declared.*");

  private NewerStandard() {}

  static boolean mayCure(BuildException failure) {
    return failure.isCompileError()
        && errorsIn(failure).stream().limit(1).anyMatch(PLAIN_MISTAKE.asMatchPredicate().negate());
  }

  /** The failure with fewer errors, unless the compiler does not know the newer standard. */
  static BuildException toReport(BuildException usual, BuildException second, List<String> flags) {
    boolean isUnknown = flags.stream().anyMatch(String.valueOf(second.getMessage())::contains);
    return !isUnknown && errorsIn(second).size() < errorsIn(usual).size() ? second : usual;
  }

  private static List<String> errorsIn(BuildException failure) {
    return ERROR
        .matcher(String.valueOf(failure.getMessage()))
        .results()
        .map(error -> error.group(1))
        .toList();
  }
}
