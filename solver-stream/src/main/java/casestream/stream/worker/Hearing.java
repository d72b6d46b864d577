package casestream.stream.worker;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.CaseBatch;
import casestream.avro.SeedRange;
import casestream.avro.StoredInput;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.avro.Verdicts;
import casestream.judge.Judge;
import casestream.judge.Setup;
import casestream.judge.Trial;
import casestream.judge.Verdict;
import casestream.problems.Problem;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts the cases of one batch before a judge, whichever form they come in. */
record Hearing(CaseBatch batch, Judge judge, Setup setup, Texts texts, Runnable checkpoint) {
  /** Their failures could not all be listed in one record. */
  private static final int MOST_SEEDS = 1_000;

  Verdicts hold(Optional<Problem<?, ?>> problem) throws IOException {
    VerdictSheet sheet = new VerdictSheet(batch, texts);
    if (batch.getTask().getKind() == TaskKind.SOLVE) {
      solve(textCases(), sheet);
    } else if (problem.isPresent()) {
      judgeCases(Payloads.of(problem.get()), sheet);
    } else if (batch.getPayload() instanceof SeedRange seeds) {
      judgeSeeds(seeds, sheet);
    } else {
      judgeTexts(textCases(), sheet);
    }
    return sheet.toRecord();
  }

  private List<TextCase> textCases() {
    List<TextCase> cases = expect(TextCases.class, batch.getPayload()).getCases();
    new CaseNumbers(batch.getFiles()).requireSize(cases.size());
    return cases;
  }

  private <C> void judgeCases(Payloads<C, ?> payloads, VerdictSheet sheet) throws IOException {
    List<C> cases = LegalCases.of(payloads, batch);
    boolean keepGoing = batch.getTask().getKeepGoing();
    sheet.addAll(
        judge.judgeCases(
            setup, payloads.problem(), cases, keepGoing, sheet::keepIfSmall, checkpoint));
  }

  private void judgeSeeds(SeedRange seeds, VerdictSheet sheet) throws IOException {
    new CaseNumbers(batch.getFiles()).requireSize(seeds.getCount());
    require(
        setup.generator() != null && setup.reference() != null,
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
              ? judge.judgeSeed(setup, seeds.getFirst() + i, checkpoint)
              : judge.judgeInput(setup, save(input, "given.in"), null, checkpoint);
      sheet.addSeed(trial);
      if (endsBatch(trial)) {
        return;
      }
    }
  }

  private void judgeTexts(List<TextCase> cases, VerdictSheet sheet) throws IOException {
    for (TextCase test : cases) {
      require(
          test.getAnswer() != null || setup.reference() != null,
          "a text needs an answer or a reference");
      Path answer = test.getAnswer() == null ? null : save(test.getAnswer(), "given.ans");
      Trial trial = judge.judgeInput(setup, save(test.getInput(), "given.in"), answer, checkpoint);
      sheet.addText(test, trial);
      if (endsBatch(trial)) {
        return;
      }
    }
  }

  private void solve(List<TextCase> cases, VerdictSheet sheet) throws IOException {
    for (TextCase test : cases) {
      sheet.addSolved(judge.solve(setup, save(test.getInput(), "given.in"), checkpoint));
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
