package casestream.judge.run;

import casestream.judge.feedback.FeedbackFolder;
import casestream.judge.feedback.Transcript;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of the program on a test, judged.
 *
 * @param next the feedback folder, if the jury accepted and asks for another pass
 */
record Pass(Trial trial, @Nullable FeedbackFolder next) {
  /**
   * What a pass starts from.
   *
   * @param answer {@link Workspace#empty} if there is none
   * @param earlier the feedback folder as the pass before left it; null in the first
   * @param transcript of the passes before; this one is added to it
   */
  record Given(Path input, Path answer, @Nullable FeedbackFolder earlier, Transcript transcript) {}

  /** What a checker or an interactor finds in its folder: all that it left in the pass before. */
  static FolderContents feedbackOf(@Nullable FeedbackFolder earlier) {
    return folder -> {
      if (earlier != null) {
        earlier.copyInto(folder);
      }
      return List.of();
    };
  }
}
