package casestream.judge.run;

import casestream.judge.compare.Quoting;
import casestream.judge.feedback.BadScoreException;
import casestream.judge.feedback.FeedbackFolder;
import casestream.judge.feedback.JuryFeedback;
import casestream.judge.feedback.TestlibScore;
import casestream.sandbox.Exit;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the ruling of a checker or an interactor that has ended, by its convention.
 *
 * @param printed the start of its standard output; empty for an interactor
 * @param folder its working folder, which is also its folder for feedback
 * @param earlier that folder as the pass before left it
 */
record RulingReader(
    JudgeSetup setup,
    Role role,
    ProgramExit ended,
    String printed,
    FeedbackFolder folder,
    @Nullable FeedbackFolder earlier) {
  private static final Set<Integer> TESTLIB_REJECTIONS = Set.of(1, 2, 4, 8);
  private static final int ICPC_REJECTION = 43;
  private static final Pattern CMS_SCORE =
      Pattern.compile("\\d{1,9}(\\.\\d{0,30})?([eE][+-]?\\d{1,3})?");

  Ruling read() throws IOException {
    try {
      return switch (setup.convention()) {
        case TESTLIB -> asTestlib();
        case ICPC -> asIcpc();
        case CMS -> asCms();
      };
    } catch (BadScoreException e) {
      return error(String.valueOf(e.getMessage()));
    }
  }

  private Ruling asTestlib() throws BadScoreException {
    Exit exit = ended.exit();
    if (exit.cause() == Exit.Cause.EXITED && setup.conditions().scored()) {
      Optional<JuryFeedback> credit = TestlibScore.of(exit.code(), exit.stderr());
      if (credit.isPresent()) {
        return acceptance(credit.get());
      }
    } else if (exit.cause() == Exit.Cause.EXITED && TestlibScore.isMentionedIn(exit.stderr())) {
      return rejection(
          "only full acceptance is AC, and the " + role.word() + " said: " + said(),
          JuryFeedback.NONE);
    }
    if (ended.endedWell()) {
      return acceptance(JuryFeedback.NONE);
    }
    return TESTLIB_REJECTIONS.stream().anyMatch(ended::hasCode)
        ? rejection(said(), JuryFeedback.NONE)
        : failure(said());
  }

  private Ruling asIcpc() throws IOException, BadScoreException {
    boolean accepts = Convention.ICPC.accepts(ended);
    if (!accepts && !ended.exit().hasCode(ICPC_REJECTION)) {
      return failure(folder.message(earlier).orElse(said()));
    }
    Conditions conditions = setup.conditions();
    JuryFeedback feedback =
        (conditions.scored() ? folder.score() : JuryFeedback.NONE)
            .withPhrases(folder.find(conditions.phrases()));
    if (accepts) {
      return new Ruling(
          role, ended, Verdict.AC, "", feedback, folder.asksForAnotherPass() ? folder : null);
    }
    return conditions.passes() > 1 && folder.asksForAnotherPass()
        ? error("wrote nextpass.in, but exited with code " + ICPC_REJECTION)
        : rejection(folder.message(earlier).orElse(said()), feedback);
  }

  private Ruling asCms() {
    String said = Quoting.line(ended.exit().message()).replaceFirst("^translate:", "");
    if (!ended.endedWell()) {
      return failure(said);
    }
    String text = printed.strip().lines().findFirst().orElse("").strip();
    BigDecimal score = CMS_SCORE.matcher(text).matches() ? new BigDecimal(text) : null;
    if (score == null || score.compareTo(BigDecimal.ONE) > 0) {
      return error(
          "should print a score from 0 to 1, by the CMS convention, but printed '"
              + Quoting.line(text)
              + "'");
    }
    if (setup.conditions().scored() && score.signum() > 0) {
      return acceptance(JuryFeedback.ofShare(score.doubleValue()));
    }
    return score.compareTo(BigDecimal.ONE) == 0
        ? acceptance(JuryFeedback.NONE)
        : rejection(
            "the checker gave the score " + text + (said.isEmpty() ? "" : ": " + said),
            JuryFeedback.NONE);
  }

  private String said() {
    String message = ended.exit().message();
    return Quoting.line(message.isEmpty() ? printed : message);
  }

  private Ruling acceptance(JuryFeedback feedback) {
    return new Ruling(role, ended, Verdict.AC, "", feedback, null);
  }

  private Ruling rejection(String said, JuryFeedback feedback) {
    String reason = said.isEmpty() ? "the " + role.word() + " rejected the output" : said;
    return new Ruling(role, ended, Verdict.WA, reason, feedback, null);
  }

  private Ruling failure(String said) {
    boolean choseItsCode =
        ended.exit().cause() == Exit.Cause.EXITED && ended.hasCode(ended.exit().code());
    String ending =
        choseItsCode
            ? "exited with code " + ended.exit().code() + (said.isEmpty() ? "" : ": " + said)
            : ended.description();
    return error(ending + setup.convention().conventionHint(ended));
  }

  private Ruling error(String phrase) {
    return new Ruling(
        role, ended, Verdict.JE, "the " + role.word() + " " + phrase, JuryFeedback.NONE, null);
  }
}
