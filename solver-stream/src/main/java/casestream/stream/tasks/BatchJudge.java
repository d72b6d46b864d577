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
import casestream.judge.results.ResultCache;
import casestream.judge.results.TrialCache;
import casestream.judge.run.Checking;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.TestFiles;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.spec.SpecJudge;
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
import org.jspecify.annotations.Nullable;

/**
 * Judges the cases of one batch: cases of a built-in problem, seeds, or texts.
 *
 * @param spec for the spec of the batch's task, if it has one
 * @param results keeps the trials of texts, and never those of seeds or of a built-in problem
 */
public record BatchJudge(
    CaseBatch batch,
    Judge judge,
    JudgeSetup setup,
    Optional<SpecJudge> spec,
    TextStore texts,
    ResultCache results,
    Cancellation cancellation) {
  /** With more seeds, a batch's failures could not all be listed in one record. */
  static final int MOST_SEEDS = 1_000;

  /** {@code problem} is the batch's, if that is built in. */
  public Verdicts judgeAll(Optional<Problem<?, ?>> problem) throws IOException {

    VerdictsBuilder verdicts = new VerdictsBuilder(batch, texts);
    if (Tasks.kindOf(batch.getTask()) == TaskKind.SOLVE) {
      solve(textCases(), verdicts);
    } else if (problem.isPresent()) {
      judgeCases(Payloads.of(problem.get()), verdicts);
    } else if (batch.getPayload() instanceof SeedRange seeds) {
      judgeSeeds(seeds, verdicts);
    } else {
      judgeTexts(textCases(), verdicts);
    }
    verdicts.warn(judge.takeWarnings());
    return verdicts.build();
  }

  private List<TextCase> textCases() {
    List<TextCase> cases = expect(TextCases.class, batch.getPayload()).getCases();
    new CaseNumbers(batch.getFiles()).requireSize(cases.size());
    return cases;
  }

  private <C> void judgeCases(Payloads<C, ?> payloads, VerdictsBuilder verdicts)
      throws IOException {
    require(
        !setup.has(Role.INTERACTOR) && batch.getTask().getConditions() == null,
        "a built-in problem has neither an interactor nor conditions");
    List<C> cases = LegalCases.of(payloads, batch);
    boolean keepGoing = batch.getTask().getKeepGoing();
    verdicts.addAll(
        judge.judgeCases(
            setup, payloads.problem(), cases, keepGoing, verdicts::keepIfSmall, cancellation));
  }

  private void judgeSeeds(SeedRange seeds, VerdictsBuilder verdicts) throws IOException {
    new CaseNumbers(batch.getFiles()).requireSize(seeds.getCount());
    require(
        spec.isPresent() || (setup.has(Role.GENERATOR) && needsNoAnswers()),
        "seeds need a generator and a reference");
    require(TestConditions.of(batch.getTask()).testFiles().isEmpty(), "only texts come with files");
    require(seeds.getCount() <= MOST_SEEDS, "a batch holds at most " + MOST_SEEDS + " seeds");
    Map<Long, Text> stored = new HashMap<>();
    for (StoredInput input : seeds.getStored()) {
      stored.put(input.getSeed(), input.getInput());
    }
    for (int i = 0; i < seeds.getCount(); i++) {
      Text input = stored.get(seeds.getFirst() + i);
      Trial trial =
          input == null
              ? judgeSeed(seeds.getFirst() + i, verdicts)
              : judgeText(setup, input, null, verdicts);
      if (spec.isPresent() && trial.checking() == Checking.INPUT_REJECTED) {
        verdicts.addDropped(trial);
        continue;
      }
      verdicts.addSeed(trial);
      if (endsBatch(trial)) {
        return;
      }
    }
  }

  private void judgeTexts(List<TextCase> cases, VerdictsBuilder verdicts) throws IOException {
    TrialCache cache = new TrialCache(results, judge, batch.getRun().toString());
    Optional<TrialKeys> keys =
        spec.isPresent() ? Optional.empty() : TrialKeys.of(batch.getTask(), setup);
    JudgeSetup withFiles = null;
    for (TextCase test : cases) {
      require(
          test.getAnswer() != null || needsNoAnswers(), "a text needs an answer or a reference");
      List<String> key = keys.map(known -> known.of(test)).orElse(null);
      TrialCache.Entry entry =
          key != null && batch.getTask().getReuse() ? cache.find(key).orElse(null) : null;
      if (entry != null) {
        verdicts.addReused(test, entry.trial());
      } else {
        withFiles = withFiles == null ? withTestFiles() : withFiles;
        Trial trial = judgeText(withFiles, test.getInput(), test.getAnswer(), verdicts);
        entry = new TrialCache.Entry(trial, judge.takeWarnings());
        // Also for a task that reuses nothing, or the older trial would come back later.
        if (key != null) {
          cache.keep(key, entry, test.getAnswer() == null);
        }
        verdicts.addText(test, trial);
      }
      verdicts.warn(entry.warnings());
      if (endsBatch(entry.trial())) {
        return;
      }
    }
  }

  /** Only a task of the kind STRESS may leave outputs unchecked. */
  private boolean needsNoAnswers() {
    return setup.has(Role.REFERENCE)
        || setup.has(Role.INTERACTOR)
        || Tasks.kindOf(batch.getTask()) == TaskKind.STRESS;
  }

  private Trial judgeSeed(long seed, VerdictsBuilder verdicts) throws IOException {
    if (spec.isEmpty()) {
      return judge.judgeSeed(setup, seed, cancellation);
    }
    require(seed >= 0, "the cases of a spec are numbered from 0");
    return verdicts.measured(spec.get().judgeCase(judge, setup, seed, cancellation));
  }

  private Trial judgeText(
      JudgeSetup complete, Text input, @Nullable Text answer, VerdictsBuilder verdicts)
      throws IOException {
    Path file = save(input);
    if (spec.isPresent() && answer == null) {
      return verdicts.measured(spec.get().judgeStored(judge, complete, file, cancellation));
    }
    return judge.judgeInput(
        complete,
        file,
        answer == null ? null : texts.save(answer, judge.answerFile()),
        cancellation);
  }

  private void solve(List<TextCase> cases, VerdictsBuilder verdicts) throws IOException {
    // Older workers ignore the validator that has a role here, so all do.
    JudgeSetup withFiles = withTestFiles().without(Role.VALIDATOR);
    for (TextCase test : cases) {
      verdicts.addSolved(judge.completeTest(withFiles, save(test.getInput()), true, cancellation));
    }
  }

  /** Fetches the files that come with the task's tests. */
  private JudgeSetup withTestFiles() throws IOException {
    Map<String, Text> stored = TestConditions.of(batch.getTask()).testFiles();
    require(
        stored.isEmpty() || setup.get(Role.PROGRAM).build().isPresent(),
        "a command in quotes has no folder of its own, so it cannot be given a test's files");
    Map<String, Path> files = new HashMap<>();
    for (Map.Entry<String, Text> file : stored.entrySet()) {
      files.put(
          file.getKey(), texts.save(file.getValue(), judge.scratchFile("file-" + files.size())));
    }
    return setup.withConditions(setup.conditions().withFiles(new TestFiles(files)));
  }

  private Path save(Text input) throws IOException {
    return texts.save(input, judge.scratchFile("given.in"));
  }

  private boolean endsBatch(Trial trial) {
    return trial.verdict() != Verdict.AC && !batch.getTask().getKeepGoing();
  }

  static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalBatchException(rule);
    }
  }
}
