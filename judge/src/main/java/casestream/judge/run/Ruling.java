package casestream.judge.run;

import casestream.judge.compare.CheckerMessage;
import casestream.judge.feedback.FeedbackFolder;
import casestream.judge.feedback.JuryFeedback;
import casestream.problems.text.OutputFault;
import org.jspecify.annotations.Nullable;

/**
 * What a checker or an interactor said.
 *
 * @param verdict AC, WA or JE
 * @param nextPass its feedback folder, if it accepted and asks for another pass
 */
record Ruling(
    Role role,
    ProgramExit ended,
    Verdict verdict,
    String reason,
    JuryFeedback feedback,
    @Nullable FeedbackFolder nextPass) {
  /** An interactor has no lines of an output to speak of. */
  long outputLine() {
    return role == Role.CHECKER ? CheckerMessage.lineIn(reason) : OutputFault.NO_LINE;
  }
}
