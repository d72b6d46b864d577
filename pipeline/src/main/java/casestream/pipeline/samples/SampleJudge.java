package casestream.pipeline.samples;

import casestream.judge.compare.DefaultComparison;
import casestream.judge.run.Checking;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.packages.model.Sample;
import casestream.pipeline.encoding.SavedTests;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.Tokens;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges a built program on one sample at a time, by whatever can check that sample. */
record SampleJudge(Judge judge, JudgeSetup setup, Listener listener, Cancellation cancellation) {
  SampleResult judge(Sample sample) throws IOException {
    Optional<Problem<?, ?>> builtIn = SavedNames.problemIn(sample.name());
    if (builtIn.isPresent()) {
      return result(sample, byProblem(builtIn.get(), sample.input()), true, null);
    }
    Path input = copy(SavedTests.input(sample.input()), judge.scratchFile("sample.in"));
    if (sample.answer().isEmpty()) {
      return result(sample, withoutAnswer(input), false, null);
    }
    Path answer = copy(SavedTests.answer(sample.answer().get()), judge.answerFile());
    if (Trial.isBlank(answer) && !setup.has(Role.INTERACTOR)) {
      listener.warning(sample.answer().get() + ": the answer is empty");
    }
    return result(
        sample,
        judge.judgeInput(setup, input, answer, cancellation),
        true,
        setup.has(Role.CHECKER) ? null : DefaultComparison.parse(setup.compareArgs()));
  }

  private static Path copy(InputStream text, Path file) throws IOException {
    try (text) {
      Files.copy(text, file, StandardCopyOption.REPLACE_EXISTING);
    }
    return file;
  }

  /** Some checkers need no answer, and the only way to tell is to ask. */
  private Trial withoutAnswer(Path input) throws IOException {
    Trial trial = judge.judgeInput(setup, input, null, cancellation);
    if (trial.verdict() == Verdict.JE && trial.diagnosis().culprit() == Role.CHECKER) {
      listener.warning("given an empty answer, " + trial.detail());
      return judge.judgeInput(setup.unchecked(), input, null, cancellation).asUnchecked();
    }
    return setup.has(Role.CHECKER)
            && trial.checking() == Checking.DONE
            && Set.of(Verdict.AC, Verdict.WA).contains(trial.verdict())
        ? trial.withNote("this sample has no answer file, so the checker got an empty one")
        : trial;
  }

  private <C> Trial byProblem(Problem<C, ?> problem, Path input) throws IOException {
    List<C> cases = new ArrayList<>();
    try (Tokens tokens = Tokens.open(InputSource.of(input), listener::info)) {
      // The run that saved the sample may have had the relaxed limits.
      CaseReader<C> reader = problem.reader(tokens, InputLimits.of(true));
      for (C testCase = reader.next(); testCase != null; testCase = reader.next()) {
        cases.add(testCase);
      }
    } catch (InputException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    return judge.judgeGroup(setup, problem, cases, cancellation);
  }

  private static SampleResult result(
      Sample sample, Trial trial, boolean hasAnswer, @Nullable DefaultComparison comparison)
      throws IOException {
    boolean compared = trial.checking() == Checking.DONE;
    boolean endedWell = trial.verdict() == Verdict.AC;
    return new SampleResult(
        sample.name(),
        trial.verdict(),
        compared,
        trial.cpuMicros(),
        endedWell && !compared ? "it has no .out or .ans file" : trial.detail(),
        endedWell && compared ? List.of() : TrialExcerpts.of(trial, hasAnswer, comparison));
  }
}
