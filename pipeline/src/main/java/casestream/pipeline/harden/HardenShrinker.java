package casestream.pipeline.harden;

import casestream.avro.VerdictCode;
import casestream.judge.answers.Entrant;
import casestream.judge.answers.SharedInput;
import casestream.judge.run.GeneratorCall;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.shrink.SeedShrinker;
import casestream.judge.shrink.Shrinker;
import casestream.judge.shrink.SpecShrinker;
import casestream.judge.shrink.TextShrinker;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.verdicts.Finding;
import casestream.pipeline.verdicts.FindingShrinker;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Shrinks the findings of a search. A smaller input is judged by one accepted submission, so the
 * result stands only if the review of them all finds on it what it found on the original.
 *
 * @param seed that of the search
 */
record HardenShrinker(Reviewer reviewer, long seed, Listener listener, Cancellation cancellation) {
  HardenFinding shrink(Targets.Found found, Duration budget) throws IOException {
    HardenFinding finding = found.finding();
    SearchTasks.Local local = reviewer.localOf(found.origin());
    Entrant subject = local.named(finding.programs().get(0));
    JudgeSetup setup = setupFor(found, local);
    Judge judge = reviewer.judge();
    judge.retainResidents(setup.executables().toList());
    Optional<Shrinker> shrinker =
        budget.isZero() || finding.failure().verdict() == VerdictCode.JE
            ? Optional.empty()
            : shrinkerOf(found, setup);
    if (shrinker.isEmpty()) {
      return finding;
    }
    Finding shrunk =
        new FindingShrinker(judge, setup, listener, cancellation)
            .shrink(finding.failure(), shrinker.get(), budget);
    if (shrunk.shrinking().wasInterrupted()
        || Files.mismatch(shrunk.input(), shrunk.original()) < 0) {
      return finding.with(shrunk, finding.sides());
    }
    Optional<HardenFinding> confirmed = reviewed(shrunk.input(), found, subject, shrunk);
    if (confirmed.isPresent()) {
      return confirmed.get();
    }
    Finding.Shrinking undone =
        new Finding.Shrinking(
            "not shrunk: the accepted submissions judge the smaller input differently", false);
    Finding restored =
        new Finding(
            shrunk.origin(),
            shrunk.verdict(),
            finding.failure().diagnosis(),
            undone,
            shrunk.folder());
    OutputFile.write(restored.input(), out -> Files.copy(restored.original(), out));
    OutputFile.write(restored.expected(), out -> Files.copy(finding.originalAnswer(), out));
    return reviewed(restored.input(), found, subject, restored)
        .orElse(finding.with(restored, finding.sides()));
  }

  /** The finding on this input, if it is of the same kind. */
  private Optional<HardenFinding> reviewed(
      Path input, Targets.Found found, Entrant subject, Finding like) throws IOException {
    HardenFinding finding = found.finding();
    InputReview review =
        reviewer.review(
            Files.copy(
                input,
                reviewer.judge().scratchFile("found.in"),
                StandardCopyOption.REPLACE_EXISTING),
            found.origin());
    List<String> doubted = review.agreement().doubted().stream().map(Entrant::name).toList();

    if (review.isSettled() != (finding.sides().size() == 1)
        || (finding.isOfSides() && !doubted.containsAll(finding.programs()))) {
      return Optional.empty();
    }
    Optional<Trial> trial =
        review.failureOf(subject).filter(one -> one.verdict().name().equals(like.verdict().name()));
    if (trial.isEmpty()) {
      return Optional.empty();
    }
    HardenFinding saved = review.save(trial.get(), finding.programs(), like);
    return Optional.of(finding.with(saved.failure(), saved.sides()));
  }

  /** The reference is on the most credible side that the program is not on. */
  private static JudgeSetup setupFor(Targets.Found found, SearchTasks.Local local)
      throws IOException {
    String name = found.finding().programs().get(0);
    String witness =
        found.finding().sides().stream()
            .map(HardenFinding.Side::programs)
            .filter(side -> !side.contains(name))
            .findFirst()
            .map(side -> side.get(0))
            .orElse(name);
    JudgeSetup setup = local.setup().with(Role.PROGRAM, local.named(name).program());
    if (found.origin().maker() instanceof InputOrigin.ByGenerator generator
        && !generator.args().equals(List.of(GeneratorCall.SEED))) {
      setup = setup.with(Role.GENERATOR, setup.get(Role.GENERATOR).withArguments(generator.args()));
    }
    if (SharedInput.hasEmptyAnswers(setup)) {
      return setup;
    }
    boolean hasCrashedAlone =
        witness.equals(name) && found.finding().failure().verdict() != VerdictCode.WA;
    return hasCrashedAlone
        ? setup.unchecked()
        : setup.with(Role.REFERENCE, local.named(witness).program());
  }

  private Optional<Shrinker> shrinkerOf(Targets.Found found, JudgeSetup setup) throws IOException {
    Finding failure = found.finding().failure();
    if (found.origin().maker() instanceof InputOrigin.BySpec spec) {
      return Optional.of(new SpecShrinker(spec.spec().setup(), failure.original()));
    }
    // More seeds are of use only if the generator prints its input, and always the same one.
    long own = InputOrigin.seedAt(seed, failure.origin().numbers().get(0) - 1);
    Optional<Path> again = reviewer.judge().generate(setup, own, cancellation);
    if (again.isPresent() && Files.mismatch(again.get(), failure.original()) < 0) {
      return Optional.of(new SeedShrinker(failure.original(), own + 1));
    }
    return setup.allValidators().isEmpty()
        ? Optional.empty()
        : Optional.of(new TextShrinker(failure.original()));
  }
}
