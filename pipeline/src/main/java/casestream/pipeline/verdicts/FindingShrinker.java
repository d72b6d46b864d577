package casestream.pipeline.verdicts;

import static casestream.pipeline.messages.Quantities.count;

import casestream.avro.CaseBatch;
import casestream.judge.program.BuildException;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.CaseShrinker;
import casestream.judge.shrink.SeedShrinker;
import casestream.judge.shrink.ShrinkJob;
import casestream.judge.shrink.ShrinkResult;
import casestream.judge.shrink.Shrinker;
import casestream.judge.shrink.StopReason;
import casestream.judge.shrink.TextShrinker;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.ProgramLoader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Shrinks one finding on this machine, in the way that its batch allows. */
record FindingShrinker(
    TrustedPrograms programs, TextStore texts, Listener listener, Cancellation cancellation) {
  private static final int MORE_SEEDS = 2_000;

  Finding shrink(Finding finding, CaseBatch batch, Duration budget) throws IOException {
    Optional<Shrinker> shrinker = shrinkerFor(finding, batch);
    if (shrinker.isEmpty()) {
      return finding;
    }
    if (programs.firstUntrusted(batch.getTask()).isPresent()) {
      return finding.shrunk(finding.diagnosis(), "not shrunk: that needs --accept-programs");
    }
    listener.info(
        "%s on case %d, saved in %s; shrinking it for up to %s"
            .formatted(
                finding.verdict(),
                finding.numbers().get(0),
                finding.folder(),
                Quantities.time(budget.toMillis() * 1000)));
    try (Judge judge = programs.newJudge()) {
      JudgeSetup setup = programs.setupFor(batch.getTask(), texts, cancellation);
      if (finding.seed().isPresent()) {
        warnUnlessRegenerated(
            finding, judge.generate(setup, finding.seed().getAsLong(), cancellation));
      }
      Verdict verdict = Verdict.valueOf(finding.verdict().name());
      return save(
          finding,
          shrinker.get().shrink(new ShrinkJob(judge, setup, verdict, budget, cancellation)));
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }

  /** The best of the shrinkers that the batch has the means for. */
  private static Optional<Shrinker> shrinkerFor(Finding finding, CaseBatch batch) {
    if (finding.problem().isPresent()) {
      return Optional.of(caseShrinker(Payloads.of(finding.problem().get()), finding, batch));
    }
    if (batch.getTask().getValidator() != null && batch.getTask().getReference() != null) {
      return Optional.of(new TextShrinker(finding.original()));
    }
    return finding.seed().isPresent()
        ? Optional.of(
            new SeedShrinker(finding.original(), finding.seed().getAsLong() + 1, MORE_SEEDS))
        : Optional.empty();
  }

  private static <C> Shrinker caseShrinker(
      Payloads<C, ?> payloads, Finding finding, CaseBatch batch) {
    List<C> all = LegalCases.of(payloads, batch);
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    List<C> failing =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    numbers.file(i).equals(finding.file())
                        && finding.numbers().contains(numbers.number(i)))
            .mapToObj(all::get)
            .toList();
    Problem<C, ?> problem = payloads.problem();
    InputLimits limits = InputLimits.of(batch.getRelaxed());
    return new CaseShrinker<>(problem, failing, testCase -> problem.shrink(testCase, limits));
  }

  private void warnUnlessRegenerated(Finding finding, Optional<Path> again) throws IOException {
    if (again.isEmpty() || Files.mismatch(again.get(), finding.original()) >= 0) {
      listener.warning(
          "the generator made another input from the same seed, so only the saved input reproduces this failure; make the generator use its argument as its seed");
    }
  }

  /** Replaces the finding's files by those of the smaller failure, if one was found. */
  private static Finding save(Finding finding, ShrinkResult shrunk) {
    String steps = count(shrunk.steps(), "step");
    String how =
        switch (shrunk.stopReason()) {
          case MINIMAL -> "shrunk in " + steps + "; no further step fails";
          case OUT_OF_TIME -> "shrunk in " + steps + ", until --shrink-seconds ran out";
          case TOO_LARGE -> "not shrunk: it is too large to take apart";
          case SEARCHED ->
              "the smallest that fails among more seeds"
                  + (shrunk.seed().isPresent() ? ", from seed " + shrunk.seed().getAsLong() : "")
                  + "; a --validator lets it shrink further";
          case FLAKY -> "flaky: it does not fail every time, so it is kept as it failed";
        };
    Trial trial = shrunk.trial();
    if (shrunk.stopReason() == StopReason.FLAKY || shrunk.steps() == 0) {
      return finding.shrunk(finding.diagnosis(), how);
    }
    OutputFile.write(finding.input(), out -> Files.copy(trial.input(), out));
    OutputFile.write(finding.expected(), out -> Files.copy(trial.expected(), out));
    OutputFile.write(finding.stderr(), out -> Files.copy(trial.stderr(), out));
    OutputFile.write(
        finding.actual(),
        trial.wasCutOff()
            ? out -> out.write(head(trial.output()))
            : out -> Files.copy(trial.output(), out));
    return finding.shrunk(trial.diagnosis(), how);
  }

  private static byte[] head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Trial.HEAD_BYTES);
    }
  }
}
