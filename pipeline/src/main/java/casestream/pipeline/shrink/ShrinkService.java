package casestream.pipeline.shrink;

import casestream.avro.VerdictCode;
import casestream.judge.run.Checking;
import casestream.judge.run.FailureListener;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.CaseShrinker;
import casestream.judge.shrink.Shrinker;
import casestream.judge.shrink.SpecShrinker;
import casestream.judge.shrink.TextShrinker;
import casestream.judge.spec.SpecSetup;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Subject;
import casestream.pipeline.verdicts.Finding;
import casestream.pipeline.verdicts.FindingShrinker;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.SavedText;
import casestream.problems.text.Tokens;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.io.input.UnixLineEndingInputStream;

/** Shrinks a failing input that the user already has. It is saved in a folder under {@code out}. */
public record ShrinkService(
    ProgramLoader loader, Path out, Duration budget, Listener listener, Cancellation cancellation) {

  /** Shrinks by the subject's spec, or else by its validator. Empty if the program passes. */
  public Optional<Finding> shrink(Subject subject, InputFile file)
      throws IOException, InputException {
    Optional<SpecSetup> spec =
        subject.spec() == null ? Optional.empty() : Optional.of(subject.spec().load().setup());
    if (spec.isPresent()) {
      spec.get().spec().validate(file.source());
    }
    JudgeSetup setup = setupOf(subject);
    try (Judge judge = loader.trusted().newJudge()) {
      Path input = clean(file, judge.scratchFile("given.in"));
      JudgeSetup first =
          spec.isEmpty()
              ? setup
              : spec.get().forKnownInput(setup, ByteBuffer.wrap(Files.readAllBytes(input)));
      Trial trial = judge.judgeInput(first, input, null, cancellation);
      judge.takeWarnings().values().forEach(listener::warning);
      requireJudged(trial, setup, file);
      if (trial.verdict() == Verdict.AC) {
        return Optional.empty();
      }
      Finding.Origin origin =
          new Finding.Origin(
              Optional.empty(),
              spec.map(SpecSetup::spec),
              file.source().name(),
              List.of(1L),
              OptionalLong.empty());
      Finding finding = save(origin, trial);
      Shrinker shrinker =
          spec.isPresent()
              ? new SpecShrinker(spec.get(), finding.original())
              : new TextShrinker(finding.original());
      return Optional.of(shrink(finding, shrinker, judge, setup));
    }
  }

  /** Shrinks the first failure among the cases of a built-in problem. */
  public <C> Optional<Finding> shrink(
      Subject subject, InputFile file, Problem<C, ?> problem, InputLimits limits)
      throws IOException, InputException {
    List<C> cases = new ArrayList<>();
    try (Tokens tokens = Tokens.open(file.source(), listener::info)) {
      CaseReader<C> reader = problem.reader(tokens, limits);
      for (C testCase = reader.next(); testCase != null; testCase = reader.next()) {
        cases.add(testCase);
      }
    }
    JudgeSetup setup = setupOf(subject);
    try (Judge judge = loader.trusted().newJudge()) {
      List<Finding> found = new ArrayList<>();
      FailureListener saving =
          (indices, trial) -> {
            List<Long> numbers = indices.stream().map(index -> index + 1L).toList();
            found.add(
                save(
                    new Finding.Origin(
                        Optional.of(problem),
                        Optional.empty(),
                        file.source().name(),
                        numbers,
                        OptionalLong.empty()),
                    trial));
          };
      judge.judgeCases(setup, problem, cases, false, saving, cancellation);
      if (found.isEmpty()) {
        return Optional.empty();
      }
      List<C> failing =
          found.get(0).origin().numbers().stream()
              .map(number -> cases.get(number.intValue() - 1))
              .toList();
      Shrinker shrinker = CaseShrinker.of(problem, failing, limits);
      return Optional.of(shrink(found.get(0), shrinker, judge, setup));
    }
  }

  private JudgeSetup setupOf(Subject subject) throws IOException {
    JudgeSetup setup = subject.setup(loader);
    OutputFolder.open(out);
    return setup;
  }

  /** A byte order mark or a CR is not what the user wants their program to be tested on. */
  private static Path clean(InputFile file, Path copy) throws IOException {
    InputFiles.requireFits(file.path());
    try (InputStream in =
        new UnixLineEndingInputStream(SavedText.asUtf8(file.source().open()), true)) {
      Files.copy(in, copy);
    }
    return copy;
  }

  private void requireJudged(Trial trial, JudgeSetup setup, InputFile file) {
    if (trial.checking() == Checking.INPUT_REJECTED) {
      throw new BadInputException(file.source().name() + ": " + trial.detail());
    }
    if (trial.verdict() != Verdict.AC || trial.checking() == Checking.DONE) {
      return;
    }
    if (setup.has(Role.REFERENCE)) {
      throw new UnfinishedException(
          "the program ends well on %s, but its output could not be checked: %s"
              .formatted(
                  file.source().name(),
                  trial.checking() == Checking.REFERENCE_OVERRAN
                      ? "the reference needs more than its --reference-seconds, or too much memory"
                      : "--reference-where excludes this input"));
    }
    listener.warning("the output was not checked, as there is no --reference and no --checker");
  }

  private Finding save(Finding.Origin origin, Trial trial) throws IOException {
    // Named by the input, so that shrinking a result again does not overwrite it.
    String name = "shrink-" + HexFormat.of().toHexDigits(trial.inputHash(), 10);
    Finding finding =
        new Finding(
            origin,
            VerdictCode.valueOf(trial.verdict().name()),
            trial.diagnosis(),
            Finding.Shrinking.NONE,
            out.resolve(name));
    OutputFile.write(finding.original(), stream -> Files.copy(trial.input(), stream));
    finding.save(trial);
    return finding;
  }

  private Finding shrink(Finding finding, Shrinker shrinker, Judge judge, JudgeSetup setup)
      throws IOException {
    return finding.verdict() == VerdictCode.JE || budget.isZero()
        ? finding
        : new FindingShrinker(judge, setup, listener, cancellation)
            .shrink(finding, shrinker, budget);
  }
}
