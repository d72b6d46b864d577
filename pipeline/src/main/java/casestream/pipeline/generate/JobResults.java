package casestream.pipeline.generate;

import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.packages.generators.PlannedTest;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Hands the result of each job to its test. */
final class JobResults implements ResultHandler {
  private final Drafts drafts;
  private final DataFolder data;
  private final TextStore texts;
  private final Listener listener;
  private final Map<String, Job> awaited = new ConcurrentHashMap<>();
  private final AtomicLong cases = new AtomicLong();
  private int generated;
  private boolean hasSeenEmptyAnswer;

  JobResults(Drafts drafts, DataFolder data, TextStore texts, Listener listener) {
    this.drafts = drafts;
    this.data = data;
    this.texts = texts;
    this.listener = listener;
  }

  /** This comes before the job is sent. */
  void expect(Job job) {
    awaited.put(job.draft().test().name(), job);
  }

  @Override
  public void accept(ResultBatch result) throws IOException {
    Verdicts verdicts = Tally.verdictsOf(result);
    CaseNumbers numbers = new CaseNumbers(result.getFiles());
    for (int i = 0; i < verdicts.getVerdicts().size(); i++) {
      Job job = Objects.requireNonNull(awaited.remove(numbers.file(i)));
      generated += job.programs().generator().isPresent() ? 1 : 0;
      Map<String, Content> made = stageAll(verdicts.getMade().get(i));
      if (!made.isEmpty()) {
        drafts.addGenerated(job, made);
      }
      // A generator that writes the test's settings has it checked and solved again, by those.
      if (verdicts.getVerdicts().get(i) == VerdictCode.AC) {
        complete(job, made, verdicts.getOutputs().get(i));
      } else if (!made.containsKey("yaml")) {
        fail(job, verdicts.getVerdicts().get(i), verdicts.getFailures());
      }
      cases.incrementAndGet();
    }
  }

  private Map<String, Content> stageAll(Map<CharSequence, Text> made) throws IOException {
    Map<String, Content> files = new HashMap<>();
    for (Map.Entry<CharSequence, Text> file : made.entrySet()) {
      if (PlannedTest.EXTENSIONS.contains(file.getKey().toString())) {
        files.put(file.getKey().toString(), stage(file.getValue()));
      }
    }
    return files;
  }

  private void complete(Job job, Map<String, Content> made, Text output) throws IOException {
    boolean isSolved = job.programs().solution().isPresent() && !made.containsKey("ans");
    if (isSolved && TextStore.size(output) == 0 && !hasSeenEmptyAnswer) {
      hasSeenEmptyAnswer = true;
      listener.warning(
          job.draft().test().name() + ": the solution printed nothing, so the answer is empty");
    }
    Content input = job.input().orElseGet(() -> Objects.requireNonNull(made.get("in")));
    drafts.addChecked(job, input, isSolved ? Optional.of(stage(output)) : Optional.empty());
  }

  private Content stage(Text text) throws IOException {
    return data.stage(out -> texts.copy(text, out));
  }

  private void fail(Job job, VerdictCode verdict, List<Failure> failures) {
    Failure failure =
        failures.stream()
            .filter(one -> job.draft().test().name().contentEquals(one.getFile()))
            .findFirst()
            .orElseThrow();
    String detail = failure.getDetail().toString().strip();
    switch (verdict) {
      case DROPPED -> drafts.fail(job.draft(), Severity.BAD_INPUT, detail);
      case JE -> drafts.fail(job.draft(), Severity.UNFINISHED, detail);
      default ->
          drafts.fail(
              job.draft(),
              Severity.FOUND_WRONG,
              "the solution %s gets %s: %s"
                  .formatted(job.programs().solution().orElseThrow().name(), verdict, detail));
    }
  }

  @Override
  public long cases() {
    return cases.get();
  }

  /** For how many tests a generator has run. */
  int generated() {
    return generated;
  }
}
