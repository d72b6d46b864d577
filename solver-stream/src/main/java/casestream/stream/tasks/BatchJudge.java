package casestream.stream.tasks;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.CaseBatch;
import casestream.avro.SeedRange;
import casestream.avro.StoredInput;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.avro.Verdicts;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Judges the cases of one batch: cases of a built-in problem, seeds, or texts. */
public record BatchJudge(
    CaseBatch batch, Judge judge, JudgeSetup setup, TextStore texts, Cancellation cancellation) {
  /** With more seeds, a batch's failures could not all be listed in one record. */
  private static final int MOST_SEEDS = 1_000;

  /** {@code problem} is the batch's, if that is built in. */
  public Verdicts judgeAll(Optional<Problem<?, ?>> problem) throws IOException {
    VerdictsBuilder verdicts = new VerdictsBuilder(batch, texts);
    if (batch.getTask().getKind() == TaskKind.SOLVE) {
      solve(textCases(), verdicts);
    } else if (problem.isPresent()) {
      judgeCases(Payloads.of(problem.get()), verdicts);
    } else if (batch.getPayload() instanceof SeedRange seeds) {
      judgeSeeds(seeds, verdicts);
    } else {
      judgeTexts(textCases(), verdicts);
    }
    return verdicts.build();
  }

  private List<TextCase> textCases() {
    List<TextCase> cases = expect(TextCases.class, batch.getPayload()).getCases();
    new CaseNumbers(batch.getFiles()).requireSize(cases.size());
    return cases;
  }

  private <C> void judgeCases(Payloads<C, ?> payloads, VerdictsBuilder verdicts)
      throws IOException {
    List<C> cases = LegalCases.of(payloads, batch);
    boolean keepGoing = batch.getTask().getKeepGoing();
    verdicts.addAll(
        judge.judgeCases(
            setup, payloads.problem(), cases, keepGoing, verdicts::keepIfSmall, cancellation));
  }

  private void judgeSeeds(SeedRange seeds, VerdictsBuilder verdicts) throws IOException {
    new CaseNumbers(batch.getFiles()).requireSize(seeds.getCount());
    require(
        setup.has(Role.GENERATOR) && setup.has(Role.REFERENCE),
        "seeds need a generator and a reference");
    require(seeds.getCount() <= MOST_SEEDS, "a batch holds at most " + MOST_SEEDS + " seeds");
    Map<Long, Text> stored = new HashMap<>();
    for (StoredInput input : seeds.getStored()) {
      stored.put(input.getSeed(), input.getInput());
    }
    for (int i = 0; i < seeds.getCount(); i++) {
      Text input = stored.get(seeds.getFirst() + i);
      Trial trial =
          input == null
              ? judge.judgeSeed(setup, seeds.getFirst() + i, cancellation)
              : judge.judgeInput(setup, save(input, "given.in"), null, cancellation);
      verdicts.addSeed(trial);
      if (endsBatch(trial)) {
        return;
      }
    }
  }

  private void judgeTexts(List<TextCase> cases, VerdictsBuilder verdicts) throws IOException {
    for (TextCase test : cases) {
      require(
          test.getAnswer() != null || setup.has(Role.REFERENCE),
          "a text needs an answer or a reference");
      Path answer = test.getAnswer() == null ? null : save(test.getAnswer(), "given.ans");
      Trial trial =
          judge.judgeInput(setup, save(test.getInput(), "given.in"), answer, cancellation);
      verdicts.addText(test, trial);
      if (endsBatch(trial)) {
        return;
      }
    }
  }

  private void solve(List<TextCase> cases, VerdictsBuilder verdicts) throws IOException {
    for (TextCase test : cases) {
      verdicts.addSolved(judge.solve(setup, save(test.getInput(), "given.in"), cancellation));
    }
  }

  private Path save(Text text, String name) throws IOException {
    return texts.save(text, judge.scratchFile(name));
  }

  private boolean endsBatch(Trial trial) {
    return trial.verdict() != Verdict.AC && !batch.getTask().getKeepGoing();
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalBatchException(rule);
    }
  }
}
