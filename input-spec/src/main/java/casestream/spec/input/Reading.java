package casestream.spec.input;

import java.util.List;
import java.util.Optional;

/**
 * What was learnt from a legal input.
 *
 * @param parts empty unless they were asked for, and there were not too many
 */
public record Reading(
    Measure measure, Optional<Untidiness> untidiness, Optional<List<Part>> parts) {
  /** The first place where the white space is not exactly as the layout has it. */
  public record Untidiness(long line, String cause) {}
}
