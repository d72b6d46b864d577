package casestream.judge.feedback;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the partial credit that a testlib program gives with {@code quitp} or {@code _pc}. */
public final class TestlibScore {
  private static final int POINTS_CODE = 7;

  /** Polygon takes {@code _pc(200)} for full credit. */
  private static final int FULL_CREDIT = 200;

  /** What testlib adds to the exit code of {@code _pc} when it is built for TESTSYS. */
  private static final int TESTSYS_BASE = 50;

  private static final Pattern PARTIAL =
      Pattern.compile("^(partially correct \\(\\d+\\)|points [\\d.]+)", Pattern.MULTILINE);

  /** The first such line is testlib's own. A later one may quote the output. */
  private static final Pattern RESULT =
      Pattern.compile(
          "^(?:ok |wrong answer |wrong output format |FAIL |unexpected eof "
              + "|partially correct \\((?<credit>\\d{1,9})\\)|points (?<points>\\S*))",
          Pattern.MULTILINE);

  private TestlibScore() {}

  /** Whether it gave partial credit. The exit code does not tell: a credit of 0 exits with 0. */
  public static boolean isMentionedIn(String stderr) {
    return PARTIAL.matcher(stderr).find();
  }

  /** The score or the share; empty if it gave a plain verdict. */
  public static Optional<JuryFeedback> of(int exitCode, String stderr) throws BadScoreException {
    Matcher result = RESULT.matcher(stderr);
    if (!result.find()) {
      return Optional.empty();
    }
    if (result.group("points") != null) {
      requireCode(exitCode == POINTS_CODE, exitCode);
      return Optional.of(
          JuryFeedback.ofScore(FeedbackFolder.number(result.group("points"), "as its points")));
    }
    if (result.group("credit") == null) {
      return Optional.empty();
    }
    int credit = Integer.parseInt(result.group("credit"));
    if (credit > FULL_CREDIT) {
      throw new BadScoreException("gave _pc(" + credit + "), but full credit is " + FULL_CREDIT);
    }
    requireCode(exitCode == credit || exitCode == credit + TESTSYS_BASE, exitCode);
    return Optional.of(JuryFeedback.ofShare((double) credit / FULL_CREDIT));
  }

  private static void requireCode(boolean fits, int exitCode) throws BadScoreException {
    if (!fits) {
      throw new BadScoreException("gave partial credit, but exited with code " + exitCode);
    }
  }
}
