package casestream.pages.report;

import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.pages.html.Html;
import casestream.pipeline.collect.RunErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a run's results add up to, in memory that does not grow with the run. */
public final class RunFigures {
  /** Anyone may write to the topics, so the number and the length of names must be bounded here. */
  private static final int NAMES = 200;

  private static final int NAME_CHARS = 120;
  private static final String UNCHECKED = "AC, output unchecked";

  private final Map<String, Map<String, Long>> counts = new TreeMap<>();
  private final Map<String, Work> workers = new TreeMap<>();
  private final TimeSpread processes = new TimeSpread();
  private final TimeSpread batches = new TimeSpread();
  private final FaultList badFiles = new FaultList();
  private final FaultList unsolved = new FaultList();
  private long cases;

  /** How many cases of a problem or a program had one verdict or outcome. */
  public record Count(String subject, String result, Bar bar) {}

  /** What one worker did. */
  public record Work(long batches, long cases, long micros) {
    Work plus(Work more) {
      return new Work(batches + more.batches, cases + more.cases, micros + more.micros);
    }
  }

  /** Counts a result under {@code subject}: its problem, or its program. */
  void add(String subject, ResultBatch result) {
    Map<String, Long> row = counts.computeIfAbsent(keyIn(counts, subject), key -> new TreeMap<>());
    long settled;
    if (result.getAnswers() instanceof Verdicts verdicts) {
      settled = verdicts.getVerdicts().size();
      Set<Integer> unchecked = Set.copyOf(verdicts.getUnchecked());
      for (int index = 0; index < settled; index++) {
        row.merge(
            unchecked.contains(index) ? UNCHECKED : verdicts.getVerdicts().get(index).name(),
            1L,
            Long::sum);
      }
      verdicts.getExecutions().forEach(process -> processes.add(process.getCpuMicros()));
    } else {
      settled = result.getFiles().stream().mapToLong(file -> Math.max(0, file.getCases())).sum();
      if (settled > 0) {
        String outcome = result.getOutcome().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        row.merge(outcome, settled, Long::sum);
      }
      batches.add(result.getMicros());
    }
    cases += settled;
    workers.merge(
        keyIn(workers, result.getWorker()), new Work(1, settled, result.getMicros()), Work::plus);
    if (result.getOutcome() != Outcome.SOLVED) {
      unsolved.add(subject, RunErrors.describe(result));
    }
    for (FileSlice file : result.getFiles()) {
      if (file.getEnd() != null && file.getEnd().getError() != null) {
        badFiles.add(file.getName(), file.getEnd().getError());
      }
    }
  }

  private static String keyIn(Map<String, ?> rows, CharSequence name) {
    String key = Html.clip(name, NAME_CHARS);
    return rows.size() < NAMES || rows.containsKey(key) ? key : "(others)";
  }

  long cases() {
    return cases;
  }

  /** By subject, and then by result. */
  public List<Count> counts() {
    List<Count> all = new ArrayList<>();
    counts.forEach(
        (subject, row) ->
            row.forEach(
                (result, count) ->
                    all.add(new Count(subject, result, new Bar(count, cases, styleOf(result))))));
    return all;
  }

  private static String styleOf(String result) {
    if (result.equals(UNCHECKED) || result.equals(VerdictCode.DROPPED.name())) {
      return "";
    }
    return result.equals("AC") || result.equals("solved") ? "right" : "wrong";
  }

  /** By name; empty until a batch has a result. */
  public Map<String, Work> workers() {
    return workers;
  }

  /** The time that all workers together were busy. */
  public long busyMicros() {
    return workers.values().stream().mapToLong(Work::micros).sum();
  }

  public TimeSpread processTimes() {
    return processes;
  }

  public TimeSpread batchTimes() {
    return batches;
  }

  public FaultList badFiles() {
    return badFiles;
  }

  public FaultList unsolved() {
    return unsolved;
  }
}
