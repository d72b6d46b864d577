package casestream.pipeline.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.VerdictCode;
import casestream.judge.answers.Agreement;
import casestream.judge.answers.Entrant;
import casestream.judge.answers.SharedInput;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.verdicts.Finding;
import casestream.sandbox.Deletion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the accepted submissions make of one input, here and in new processes. A worker's failure
 * rests on the answer of one submission, and this on those of all.
 */
record InputReview(SharedInput test, Agreement agreement, Path scratch) {
  boolean isSettled() {
    return agreement.sides().size() == 1;
  }

  /**
   * The trial of a submission, if it fails by the most credible answer that is not its own side's.
   * One that is on no side must fail by every answer.
   */
  Optional<Trial> failureOf(Entrant submission) throws IOException {
    if (agreement.isDisputed()
        && agreement.sides().stream().noneMatch(side -> side.members().contains(submission))) {
      for (Agreement.Side side : agreement.sides().subList(1, agreement.sides().size())) {
        if (test.judgeBy(side.answer(), submission).verdict() == Verdict.AC) {
          return Optional.empty();
        }
      }
    }
    Optional<Agreement.Side> side = agreement.against(submission);
    if (side.isPresent()) {
      return Optional.of(test.judgeBy(side.get().answer(), submission))
          .filter(trial -> trial.verdict() != Verdict.AC);
    }
    if (!agreement.failed().contains(submission)) {
      return Optional.empty();
    }
    Path own = scratch.resolve("own-answer");
    Optional<Trial> unanswered = test.answerBy(submission, own);
    return unanswered.isPresent()
        ? unanswered
        : Optional.of(test.judgeBy(own, submission)).filter(trial -> trial.verdict() != Verdict.AC);
  }

  /**
   * Saves a failure in the folder of {@code like}, with what each side answered if they disagree.
   *
   * @param programs those that it is a finding of
   */
  HardenFinding save(Trial trial, List<String> programs, Finding like) throws IOException {
    Finding failure =
        new Finding(
            like.origin(),
            VerdictCode.valueOf(trial.verdict().name()),
            trial.diagnosis(),
            like.shrinking(),
            like.folder());
    failure.save(trial);
    OutputFile.write(
        failure.programName(), out -> out.write((programs.get(0) + "\n").getBytes(UTF_8)));
    Deletion.delete(failure.folder().resolve("answers"));
    List<HardenFinding.Side> sides = new ArrayList<>();
    for (Agreement.Side side : agreement.sides()) {
      Path answer =
          isSettled()
              ? failure.expected()
              : failure.folder().resolve("answers/" + (sides.size() + 1) + ".out");
      OutputFile.write(answer, out -> Files.copy(side.answer(), out));
      sides.add(
          new HardenFinding.Side(side.members().stream().map(Entrant::name).toList(), answer));
    }
    return HardenFinding.of(programs, failure, sides);
  }
}
