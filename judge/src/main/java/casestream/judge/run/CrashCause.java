package casestream.judge.run;

import casestream.judge.build.SourceNames;
import casestream.judge.compare.Quoting;
import casestream.judge.program.Language;
import casestream.judge.program.Setting;
import casestream.sandbox.Exit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the cause of a crash, and its place in the user's source, from standard error. */
final class CrashCause {
  /**
   * One way of reporting a crash.
   *
   * @param cause a replacement for the pattern's match
   */
  private record Report(Pattern pattern, String cause) {
    Report(String pattern, String cause) {
      this(Pattern.compile(pattern, Pattern.MULTILINE), cause);
    }
  }

  // A program chooses its stderr, so no pattern here may backtrack without a bound.
  private static final String JAVA_THREAD = "Exception in thread \"[^\"\\n]{0,200}+\" ";
  private static final String RUST_THREAD = "^thread '[^'\\n]*+'(?: \\(\\d++\\))? panicked at ";

  /** AddressSanitizer also reports the abort that follows each of the others, so it comes late. */
  private static final List<Report> REPORTS =
      List.of(
          new Report("^[^:\\n]++[:\\d]++ runtime error: (.*)", "undefined behaviour: $1"),
          new Report("^In function:\\n(?:.++\\n){1,20}\\nError: ((?:.++\\n){1,5})", "$1"),
          new Report("^(?>.*?Assertion [`'])(.*)' failed", "assertion failed: $1"),
          new Report(
              "terminate called after throwing an instance of '([^'\\n]++)'(?:\\n ++what\\(\\)(:.*))?",
              "uncaught $1$2"),
          new Report("ERROR: AddressSanitizer: SEGV", "an invalid memory access"),
          new Report("ERROR: AddressSanitizer: ABRT", "it called abort"),
          new Report("ERROR: AddressSanitizer: ((?:attempting )?[\\w-]+)", "$1"),
          new Report(
              JAVA_THREAD
                  + "java.lang.ExceptionInInitializerError\\n(?:\\t.*+\\n){0,50}Caused by: (.*)",
              "$1"),
          new Report(JAVA_THREAD + "(.*)", "$1"),
          new Report(RUST_THREAD + "'(.*)', .*", "panic: $1"),
          new Report(RUST_THREAD + ".*+\\n(.*)", "panic: $1"));

  private static final String TRACEBACK = "Traceback (most recent call last):\n";

  /** After these, a process may still exit with code 0. */
  private static final Pattern HIDDEN_FAULT =
      Pattern.compile(
          JAVA_THREAD
              + "|Exception in thread .{1,200}:\\nTraceback |Exception ignored in thread started by|(?!thread 'main')"
              + RUST_THREAD
              + "|:\\d++:\\d++: runtime error: |==ERROR: AddressSanitizer: ",
          Pattern.MULTILINE);

  /** Python and Java exit 1 on an uncaught exception, which to testlib means a wrong answer. */
  private static final Pattern CRASH =
      Pattern.compile(
          "^(Traceback \\(most recent call last\\)|Exception in thread |==\\d+==ERROR: AddressSanitizer)",
          Pattern.MULTILINE);

  private CrashCause() {}

  /** Whether a thread died or a sanitizer found something. Most output has none of these words. */
  static boolean showsHiddenFault(String stderr) {
    return (stderr.contains("thread ")
            || stderr.contains("runtime error")
            || stderr.contains("Sanitizer"))
        && HIDDEN_FAULT.matcher(stderr).find();
  }

  /** Whether an exit code comes from a crash, and was not chosen by the program. */
  static boolean showsCrash(String stderr) {
    return CRASH.matcher(stderr).find();
  }

  /**
   * One line on a run-time error, as a phrase whose subject is the program.
   *
   * @param ending such a phrase for its exit alone
   * @param offersDebug whether --debug could tell more
   */
  static String describe(
      Exit exit, String ending, SourceNames names, Language language, boolean offersDebug) {
    if (exit.cause() != Exit.Cause.EXITED && exit.cause() != Exit.Cause.SIGNALLED) {
      return ending;
    }
    String text = exit.message() + "\n";
    Optional<String> reported =
        asRowSays(text, names, language)
            .or(() -> inTraceback(text, names))
            .or(() -> inReport(text, names));
    if (reported.isPresent()) {
      return (exit.hasCode(0) ? "had a fault, although it " : "") + ending + ": " + reported.get();
    }
    String last = text.lines().reduce((earlier, later) -> later).orElse("");
    String meaning = exit.cause() == Exit.Cause.SIGNALLED ? meaningOf(exit.code()) : "";
    return ending
        + (meaning.isEmpty() ? "" : ": " + meaning + (offersDebug ? "; --debug shows where" : ""))
        + (last.isBlank() ? "" : "; its last message was: " + Quoting.line(last));
  }

  /** The cause is the first group of the row's pattern that matched, or else the whole match. */
  private static Optional<String> asRowSays(String text, SourceNames names, Language language) {
    return language
        .find(Setting.CRASH, text)
        .map(
            found ->
                placed(
                    IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(found.group()),
                    names.placesIn(text.substring(found.start())).findFirst()));
  }

  /** Python lists the innermost call last, and then the exception. */
  private static Optional<String> inTraceback(String text, SourceNames names) {
    int start = text.lastIndexOf(TRACEBACK);
    if (start < 0) {
      return Optional.empty();
    }
    String traceback = text.substring(start + TRACEBACK.length());
    Optional<String> place = names.placesIn(traceback).reduce((outer, inner) -> inner);
    return traceback
        .lines()
        .filter(line -> !line.startsWith(" "))
        .findFirst()
        .map(cause -> placed(cause, place));
  }

  private static Optional<String> inReport(String text, SourceNames names) {
    for (Report report : REPORTS) {
      Matcher found = report.pattern.matcher(text);
      if (found.find()) {
        String cause = report.pattern.matcher(found.group()).replaceFirst(report.cause);
        return Optional.of(
            placed(cause, names.placesIn(text.substring(found.start())).findFirst()));
      }
    }
    return Optional.empty();
  }

  private static String placed(String cause, Optional<String> place) {
    return Quoting.line(cause).replaceFirst("\\.$", "")
        + place.map(at -> ", at " + Quoting.line(at)).orElse("");
  }

  private static String meaningOf(int signal) {
    return switch (signal) {
      case 4, 5 -> "an illegal instruction, as when a function ends without its return";
      case 6 -> "it was aborted";
      case 8 -> "a division by zero, or one that overflows";
      case 11 -> "an invalid memory access";
      default -> "";
    };
  }
}
