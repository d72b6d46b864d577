package casestream.pipeline.verdicts;

import casestream.avro.CaseBatch;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.shrink.CaseShrinker;
import casestream.judge.shrink.SeedShrinker;
import casestream.judge.shrink.Shrinker;
import casestream.judge.shrink.SpecShrinker;
import casestream.judge.shrink.TextShrinker;
import casestream.judge.spec.SpecSetup;
import casestream.problems.api.InputLimits;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.tasks.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses the best of the shrinkers that a stored batch has the means for. */
final class Shrinkers {
  private Shrinkers() {}

  /** {@code spec} is that of the batch's task. */
  static Optional<Shrinker> of(Finding finding, CaseBatch batch, Optional<SpecSetup> spec) {
    Finding.Origin origin = finding.origin();
    Task task = batch.getTask();
    if (origin.problem().isPresent()) {
      return Optional.of(ofCases(Payloads.of(origin.problem().get()), origin, batch));
    }
    if (spec.isPresent()) {
      return Optional.of(new SpecShrinker(spec.get(), finding.original()));
    }
    if (origin.seed().isPresent()) {
      return Optional.of(new SeedShrinker(finding.original(), origin.seed().getAsLong() + 1));
    }
    // A test whose answer was stored has none for a smaller input.
    boolean canJudgeOthers = task.getReference() != null || Tasks.kindOf(task) == TaskKind.STRESS;
    return task.getValidator() != null && canJudgeOthers
        ? Optional.of(new TextShrinker(finding.original()))
        : Optional.empty();
  }

  private static <C> Shrinker ofCases(
      Payloads<C, ?> payloads, Finding.Origin origin, CaseBatch batch) {
    List<C> all = LegalCases.of(payloads, batch);
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    List<C> failing =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    numbers.file(i).equals(origin.file())
                        && origin.numbers().contains(numbers.number(i)))
            .mapToObj(all::get)
            .toList();
    return CaseShrinker.of(payloads.problem(), failing, InputLimits.of(batch.getRelaxed()));
  }
}
