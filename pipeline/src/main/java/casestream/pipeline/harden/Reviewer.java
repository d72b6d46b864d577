package casestream.pipeline.harden;

import casestream.judge.answers.Agreement;
import casestream.judge.answers.Entrant;
import casestream.judge.answers.SharedInput;
import casestream.judge.run.Judge;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.packages.model.TestArgs;
import casestream.packages.model.TestCase;
import casestream.pipeline.messages.BadInputException;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.TrustedPrograms;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reviews inputs on this machine, for one thread. */
final class Reviewer implements Closeable {
  private final SearchTasks tasks;
  private final List<String> accepted;
  private final TrustedPrograms programs;
  private final Cancellation cancellation;
  private final Judge judge;
  private final Map<InputOrigin, SearchTasks.Local> locals = new HashMap<>();

  Reviewer(
      SearchTasks tasks, List<String> accepted, TrustedPrograms programs, Cancellation cancellation)
      throws IOException {
    this.tasks = tasks;
    this.accepted = accepted;
    this.programs = programs;
    this.cancellation = cancellation;
    judge = programs.newJudge();
  }

  Judge judge() {
    return judge;
  }

  SearchTasks.Local localOf(InputOrigin origin) throws IOException {
    SearchTasks.Local local = locals.get(origin);
    if (local == null) {
      local = tasks.local(origin, programs, cancellation);
      locals.put(origin, local);
    }
    return local;
  }

  /** Runs every accepted submission on an input. The review is valid until the next. */
  InputReview review(Path input, InputOrigin origin) throws IOException {
    SearchTasks.Local local = localOf(origin);
    SharedInput test =
        new SharedInput(
            judge, local.setup().withWarmStarts(false).withTimeMargin(), input, cancellation);
    // No program may find an answer beside its input.
    Path scratch = Files.createDirectories(judge.answerFile().resolveSibling("review"));
    return new InputReview(
        test, Agreement.of(test, accepted.stream().map(local::named).toList(), scratch), scratch);
  }

  /** Whether the validators accept an input with other arguments than those of its origin. */
  boolean isLegal(Path input, InputOrigin origin, TestArgs args) throws IOException {
    return judge.isLegal(
        localOf(origin.with(args)).setup().withWarmStarts(false), input, cancellation);
  }

  /**
   * Refuses a package whose checker or interactor needs another answer file than we would write.
   * Every submission would fail on new inputs, and none would be to blame.
   */
  void requireUsableAnswers(TestCase known, InputOrigin any) throws IOException {

    SearchTasks.Local local = localOf(any.with(known.args()));
    SharedInput test =
        new SharedInput(
            judge,
            local.setup().withWarmStarts(false).withTimeMargin(),
            known.input(),
            cancellation);
    Entrant solver = local.named(accepted.get(0));
    Trial trial =
        test.answerBy(solver, judge.answerFile()).isPresent()
            ? null
            : test.judgeBy(judge.answerFile(), solver);
    if (trial != null && (trial.verdict() == Verdict.WA || trial.verdict() == Verdict.JE)) {
      throw new BadInputException(
          "new inputs would have no answers: with %s as the answer to %s, %s gets %s: %s"
              .formatted(
                  SharedInput.hasEmptyAnswers(local.setup()) ? "an empty file" : "its own output",
                  known.name(),
                  solver.name(),
                  trial.verdict(),
                  trial.detail()));
    }
  }

  @Override
  public void close() throws IOException {
    judge.close();
  }
}
