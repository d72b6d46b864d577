package casestream.judge.spec;

import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.spec.InputSpec;
import casestream.spec.SpecText;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A spec, and what it says about the reference.
 *
 * @param trusted allows only the inputs on which the reference may be trusted; null for all
 * @param referenceTime the reference's budget, if the user chose it
 */
public record SpecSetup(
    InputSpec spec, @Nullable InputSpec trusted, @Nullable Duration referenceTime) {
  private static final Duration USUAL_REFERENCE_TIME = Duration.ofSeconds(2);

  /** Throws {@link SpecException} at the first fault of the spec or of a constraint. */
  public static SpecSetup of(
      SpecText text, List<String> referenceWhere, @Nullable Duration referenceTime) {
    return new SpecSetup(
        text.parse(),
        referenceWhere.isEmpty() ? null : text.parseWith("--reference-where", referenceWhere),
        referenceTime);
  }

  /** The most time that the reference gets for a generated input. */
  Duration referenceBudget(JudgeSetup setup) {
    return referenceTime != null
        ? referenceTime
        : Collections.max(List.of(USUAL_REFERENCE_TIME, setup.limits().time()));
  }

  /**
   * The set-up for an input that has failed before. The reference gets more time, so that it
   * answers again wherever it did then.
   */
  public JudgeSetup forKnownInput(JudgeSetup setup, ByteBuffer input) {
    return withReference(setup, input, Optional.of(referenceBudget(setup).multipliedBy(2)));
  }

  /** A checker needs the reference's answer where there is a reference, so both go together. */
  JudgeSetup withReference(JudgeSetup setup, ByteBuffer input, Optional<Duration> budget) {
    if (!setup.has(Role.REFERENCE)) {
      return setup;
    }
    return budget.isPresent() && (trusted == null || trusted.allows(input))
        ? setup.withReferenceBudget(budget.get())
        : setup.unchecked();
  }
}
