package casestream.stream.tasks;

import casestream.avro.CaseBatch;
import casestream.avro.Execution;
import casestream.avro.Failure;
import casestream.avro.Feedback;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.judge.feedback.JuryFeedback;
import casestream.judge.run.CaseVerdicts;
import casestream.judge.run.Checking;
import casestream.judge.run.MadeTest;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.run.Warning;
import casestream.judge.spec.SpecJudge;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts of one batch as they come in. Every case may fail, so all texts are kept only for a
 * failure whose input is smaller than any before it with the same verdict.
 */
final class VerdictsBuilder {
  private static final int INLINE_ROOM = 300_000;
  private static final int DETAIL_CHARS = 600;

  private final String program;
  private final CaseNumbers numbers;
  private final TextBudget budget;
  private final List<VerdictCode> verdicts = new ArrayList<>();
  private final List<Execution> executions = new ArrayList<>();
  private final List<Long> inputHashes = new ArrayList<>();
  private final List<Failure> failures = new ArrayList<>();
  private final List<Text> outputs = new ArrayList<>();
  private final Map<Verdict, Long> smallestInputs = new EnumMap<>(Verdict.class);
  private final List<Integer> unchecked = new ArrayList<>();
  private final List<Feedback> feedback = new ArrayList<>();
  private final List<Integer> cached = new ArrayList<>();
  private final List<Map<CharSequence, Text>> made = new ArrayList<>();
  private final Map<CharSequence, CharSequence> warnings = new HashMap<>();
  private long mostComparedValues;
  private int emptyOutputs;
  private String dropReason = "";

  /** The texts of a failure, where they are kept. */
  private record Kept(
      @Nullable Text input,
      @Nullable Text expected,
      @Nullable Text output,
      @Nullable Text stderr) {}

  VerdictsBuilder(CaseBatch batch, TextStore texts) {
    program = batch.getTask().getProgram().getName().toString();
    numbers = new CaseNumbers(batch.getFiles());
    budget = new TextBudget(batch.getRun().toString(), texts, INLINE_ROOM);
  }

  /** A failure among typed cases, which a replay finds on the cases topic if it is not kept. */
  void keepIfSmall(List<Integer> indices, Trial trial) throws IOException {
    if (isSmallestYet(trial)) {
      keepWhole(indices, trial, null);
    }
  }

  void addAll(CaseVerdicts judged) {
    judged.verdicts().forEach(verdict -> verdicts.add(codeOf(verdict)));
    judged
        .executions()
        .forEach(e -> executions.add(new Execution(e.cases(), e.cpuMicros(), e.peakKib())));
  }

  /** A generated input exists nowhere else, so each that fails is kept. */
  void addSeed(Trial trial) throws IOException {
    List<Integer> index = add(trial);
    inputHashes.add(trial.inputHash());
    if (trial.verdict() == Verdict.AC) {
      return;
    }
    if (isSmallestYet(trial)) {
      keepWhole(index, trial, null);
    } else {
      keep(index, trial, null, new Kept(budget.whole(trial.input()), null, null, null));
    }
  }

  /** Notes the size of an input of a spec, and returns its trial. */
  Trial measured(SpecJudge.Judged judged) {
    Trial trial = judged.trial();
    if (trial.checking() == Checking.DONE
        && (trial.verdict() == Verdict.AC || trial.verdict() == Verdict.WA)) {
      mostComparedValues = Math.max(mostComparedValues, judged.values());
    }
    return trial;
  }

  /** A generated input that a validator rejected, or that could not be made. */
  void addDropped(Trial trial) throws IOException {
    verdicts.add(VerdictCode.DROPPED);
    executions.add(new Execution(1, 0L, 0L));
    inputHashes.add(trial.inputHash());
    dropReason = dropReason.isEmpty() ? detailOf(trial) : dropReason;
  }

  void addText(TextCase test, Trial trial) throws IOException {
    List<Integer> index = add(trial);
    if (trial.verdict() != Verdict.AC) {
      Text answer = test.getAnswer();
      boolean whole =
          isSmallestYet(trial.verdict(), TextStore.size(test.getInput()))
              || Files.size(trial.output()) <= Trial.HEAD_BYTES;
      keep(
          index,
          whole ? trial : trial.withNote("only the start of its output is kept"),
          null,
          new Kept(
              budget.repeated(test.getInput()),
              answer == null ? budget.whole(trial.expected()) : budget.repeated(answer),
              output(trial, whole && !trial.wasCutOff()),
              stderrOf(trial)));
    }
  }

  /** The same for the trial of an earlier run. */
  void addReused(TextCase test, Trial trial) throws IOException {
    cached.add(verdicts.size());
    addText(test, trial);
  }

  /** The first text of each kind is kept. */
  void warn(Map<Warning, String> more) {
    more.forEach((kind, text) -> warn(kind.name(), text));
  }

  void warn(String kind, String text) {
    warnings.putIfAbsent(kind, text);
  }

  void addSolved(Trial trial) throws IOException {
    List<Integer> index = add(trial);
    if (trial.verdict() == Verdict.AC) {
      outputs.add(budget.whole(trial.output()));
      return;
    }
    outputs.add(TextStore.inline(new byte[0]));
    keep(index, trial, null, new Kept(null, null, null, stderrOf(trial)));
    if (trial.checking() == Checking.INPUT_REJECTED) {
      verdicts.set(index.get(0), VerdictCode.DROPPED);
    }
  }

  void addMade(MadeTest test) throws IOException {
    addSolved(test.trial());
    Map<CharSequence, Text> files = new HashMap<>();
    for (Map.Entry<String, Path> file : test.files().entrySet()) {
      files.put(file.getKey(), budget.whole(file.getValue()));
    }
    made.add(files);
  }

  /** Starts a case on which several programs are judged. */
  void beginShared(Trial legal) throws IOException {
    verdicts.add(VerdictCode.AC);
    executions.add(new Execution(1, 0L, 0L));
    inputHashes.add(legal.inputHash());
  }

  /**
   * One program's trial on that case, which gets the first verdict that is not AC and the most
   * time.
   */
  void addShared(String name, Trial trial) throws IOException {
    int index = verdicts.size() - 1;
    Execution most = executions.get(index);
    executions.set(
        index,
        new Execution(
            1,
            Math.max(most.getCpuMicros(), trial.cpuMicros()),
            Math.max(most.getPeakKib(), trial.peakKib())));
    if (trial.verdict() != Verdict.AC) {
      keepWhole(List.of(index), trial, name);
      verdicts.set(
          index,
          verdicts.get(index) == VerdictCode.AC ? codeOf(trial.verdict()) : verdicts.get(index));
    }
  }

  Verdicts build() {
    return new Verdicts(
        program,
        verdicts,
        executions,
        inputHashes,
        failures,
        outputs,
        unchecked,
        mostComparedValues,
        dropReason,
        emptyOutputs,
        warnings,
        feedback,
        cached,
        made);
  }

  private static String detailOf(Trial trial) {
    return trial.detail().substring(0, Math.min(trial.detail().length(), DETAIL_CHARS));
  }

  private List<Integer> add(Trial trial) throws IOException {
    if (trial.verdict() == Verdict.AC && trial.checking() != Checking.DONE) {
      unchecked.add(verdicts.size());
    } else if (trial.verdict() == Verdict.AC && Trial.isBlank(trial.output())) {
      emptyOutputs++;
    }
    JuryFeedback said = trial.feedback();
    if (!said.equals(JuryFeedback.NONE)) {
      feedback.add(
          new Feedback(
              verdicts.size(),
              said.score(),
              said.share(),
              List.<CharSequence>copyOf(said.phrases())));
    }
    verdicts.add(codeOf(trial.verdict()));
    executions.add(new Execution(1, trial.cpuMicros(), trial.peakKib()));
    return List.of(verdicts.size() - 1);
  }

  private boolean isSmallestYet(Trial trial) throws IOException {
    return isSmallestYet(trial.verdict(), Files.size(trial.input()));
  }

  private boolean isSmallestYet(Verdict verdict, long size) {
    boolean smallest = size < smallestInputs.getOrDefault(verdict, Long.MAX_VALUE);
    smallestInputs.merge(verdict, size, Math::min);
    return smallest;
  }

  private void keepWhole(List<Integer> indices, Trial trial, @Nullable String name)
      throws IOException {
    keep(
        indices,
        trial,
        name,
        new Kept(
            budget.whole(trial.input()),
            budget.whole(trial.expected()),
            output(trial, !trial.wasCutOff()),
            stderrOf(trial)));
  }

  private Text stderrOf(Trial trial) throws IOException {
    return budget.head(trial.stderr(), Trial.HEAD_BYTES);
  }

  private Text output(Trial trial, boolean whole) throws IOException {
    return whole ? budget.whole(trial.output()) : budget.head(trial.output(), Trial.HEAD_BYTES);
  }

  /** {@code name} is null unless the task has several programs under test. */
  private void keep(List<Integer> indices, Trial trial, @Nullable String name, Kept texts)
      throws IOException {
    boolean hasTranscript = texts.stderr != null && Files.size(trial.transcript()) > 0;
    failures.add(
        new Failure(
            numbers.file(indices.get(0)),
            indices.stream().map(numbers::number).toList(),
            codeOf(trial.verdict()),
            detailOf(trial),
            texts.input,
            texts.expected,
            texts.output,
            texts.stderr,
            trial.diagnosis().culprit().word(),
            trial.diagnosis().outputLine(),
            hasTranscript ? budget.whole(trial.transcript()) : null,
            name));
  }

  private static VerdictCode codeOf(Verdict verdict) {
    return VerdictCode.valueOf(verdict.name());
  }
}
