package casestream.pipeline.harden;

import casestream.avro.VerdictCode;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.verdicts.Finding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A legal input on which a submission fails, or on which accepted ones disagree.
 *
 * @param programs the one that fails or, in a dispute, those that are in doubt. The saved failure
 *     is that of the first
 * @param sides what the accepted submissions answered, the most credible first
 * @param obstacle why it cannot become a test
 * @param test the input file that it was added as
 */
public record HardenFinding(
    List<String> programs,
    Finding failure,
    List<Side> sides,
    Optional<String> obstacle,
    Optional<Path> test) {
  /** Accepted submissions that agree, and the saved answer of the first. */
  public record Side(List<String> programs, Path answer) {}

  /** A finding that can become a test if its answer is settled, and it is no fault of the jury. */
  static HardenFinding of(List<String> programs, Finding failure, List<Side> sides) {
    HardenFinding finding =
        new HardenFinding(programs, failure, sides, Optional.empty(), Optional.empty());
    if (sides.size() != 1) {
      return finding.refused(
          sides.isEmpty() ? "no accepted submission answers it" : "the right answer is in dispute");
    }
    return failure.verdict() == VerdictCode.JE ? finding.refused("the jury fails on it") : finding;
  }

  public boolean isDisputed() {
    return sides.size() > 1;
  }

  /** Whether its programs are themselves on sides of the dispute. */
  public boolean isOfSides() {
    return sides.stream().anyMatch(side -> side.programs.contains(programs.get(0)));
  }

  /** The answer to the input as it was found. */
  Path originalAnswer() {
    return failure.folder().resolve("original.ans");
  }

  /** Copies its input and its answer to where shrinking leaves them alone. */
  void keepAsOriginal() {
    OutputFile.write(failure.original(), out -> Files.copy(failure.input(), out));
    OutputFile.write(originalAnswer(), out -> Files.copy(failure.expected(), out));
  }

  HardenFinding with(Finding other, List<Side> answers) {
    return new HardenFinding(programs, other, answers, obstacle, test);
  }

  /** An earlier obstacle stays. */
  HardenFinding refused(String why) {
    return new HardenFinding(programs, failure, sides, obstacle.or(() -> Optional.of(why)), test);
  }

  HardenFinding addedAs(Path input) {
    return new HardenFinding(programs, failure, sides, obstacle, Optional.of(input));
  }
}
