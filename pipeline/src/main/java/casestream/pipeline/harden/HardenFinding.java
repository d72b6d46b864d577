package casestream.pipeline.harden;

import casestream.avro.VerdictCode;
import casestream.pipeline.verdicts.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A legal input on which a submission fails, or on which accepted ones disagree.
 *
 * @param programs the one that fails or, in a dispute, those that are in doubt. The saved failure
 *     is that of the first
 * @param sides what the accepted submissions answered, the most credible first
 * @param test the input file that it was added as
 */
public record HardenFinding(
    List<String> programs, Finding failure, List<Side> sides, Optional<Path> test) {
  /** Accepted submissions that agree, and the saved answer of the first. */
  public record Side(List<String> programs, Path answer) {}

  public boolean isDisputed() {
    return sides.size() > 1;
  }

  /** Whether it can become a test: its answer is settled, and it is no fault of the jury. */
  public boolean isSettled() {
    return sides.size() == 1 && failure.verdict() != VerdictCode.JE;
  }

  /** The answer to the input as it was found. */
  Path originalAnswer() {
    return failure.folder().resolve("original.ans");
  }

  HardenFinding with(Finding other) {
    return new HardenFinding(programs, other, sides, test);
  }

  HardenFinding addedAs(Path input) {
    return new HardenFinding(programs, failure, sides, Optional.of(input));
  }
}
