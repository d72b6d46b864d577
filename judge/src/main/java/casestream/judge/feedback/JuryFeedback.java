package casestream.judge.feedback;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a checker or an interactor said of an output, beyond its verdict.
 *
 * @param score in points; it may be negative
 * @param share of the test's points, from 0 to 1
 * @param phrases those that were asked for, and found in its message
 */
public record JuryFeedback(@Nullable Double score, @Nullable Double share, List<String> phrases) {
  /** Nothing but the verdict. */
  public static final JuryFeedback NONE = ofPhrases(List.of());

  public static JuryFeedback ofScore(double score) {
    return new JuryFeedback(score, null, List.of());
  }

  public static JuryFeedback ofShare(double share) {
    return new JuryFeedback(null, share, List.of());
  }

  public static JuryFeedback ofPhrases(List<String> phrases) {
    return new JuryFeedback(null, null, phrases);
  }

  public JuryFeedback withPhrases(List<String> found) {
    return new JuryFeedback(score, share, found);
  }

  /** Whether it has a score or a share. */
  public boolean isScored() {
    return score != null || share != null;
  }
}
