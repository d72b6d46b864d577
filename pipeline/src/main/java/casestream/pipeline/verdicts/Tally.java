package casestream.pipeline.verdicts;

import casestream.avro.Execution;
import casestream.avro.Failure;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.TextStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts the verdicts of a run in bounded memory, and keeps its smallest failures. */
public final class Tally implements ResultHandler {
  private static final int KEPT_PER_VERDICT = 3;
  private static final int HASHES = 100_000;

  /** If a validator drops this many inputs before it accepts one, the run is given up. */
  private static final int MOST_DROPPED_FIRST = 1_000;

  private final boolean keepGoing;
  private final boolean byProgram;
  private final Map<VerdictCode, Long> counts = new EnumMap<>(VerdictCode.class);
  private final Map<Kind, List<Kept>> kept = new LinkedHashMap<>();
  private final Set<Long> inputHashes = new HashSet<>();
  private final Coverage coverage = new Coverage();
  private long hashedInputs;
  private @Nullable Slowest slowest;
  private String slowestPlace = "";
  private long peakKib;

  // The publisher paces itself by these.
  private volatile long cases;
  private volatile boolean failed;
  private volatile boolean isUseless;

  /** A failure with its texts, the batch that it came from, and the name of its program. */
  public record Kept(long sequence, String program, Failure failure) {}

  /** Failures of one kind compete to be kept. */
  private record Kind(String program, VerdictCode verdict) {}

  /**
   * The process that took the most CPU time, on {@code cases} cases from {@code number}.
   *
   * @param inputHash 0 unless the input was generated from a seed
   */
  public record Slowest(long number, int cases, long cpuMicros, long inputHash) {}

  /** Unless it is to keep going, it is satisfied by the first failure. */
  public Tally(boolean keepGoing) {
    this(keepGoing, false);
  }

  private Tally(boolean keepGoing, boolean byProgram) {
    this.keepGoing = keepGoing;
    this.byProgram = byProgram;
  }

  /** For a run of several programs: it keeps each program's first failure of each verdict. */
  public static Tally byProgram() {
    return new Tally(true, true);
  }

  boolean isByProgram() {
    return byProgram;
  }

  /** The verdicts of a result. A batch that has none ends the command. */
  public static Verdicts verdictsOf(ResultBatch result) {
    if (result.getOutcome() != Outcome.SOLVED
        || !(result.getAnswers() instanceof Verdicts verdicts)) {
      throw new UnfinishedException(RunErrors.describe(result));
    }
    return verdicts;
  }

  /** Whether a code says that something is wrong with a program. */
  public static boolean isFailure(VerdictCode code) {
    return code != VerdictCode.AC && code != VerdictCode.DROPPED;
  }

  @Override
  public void accept(ResultBatch result) {
    Verdicts verdicts = verdictsOf(result);
    verdicts.getVerdicts().stream()
        .filter(code -> code != VerdictCode.DROPPED)
        .forEach(verdict -> counts.merge(verdict, 1L, Long::sum));
    coverage.add(verdicts);
    CaseNumbers numbers = new CaseNumbers(result.getFiles());
    int index = 0;
    for (Execution execution : verdicts.getExecutions()) {
      boolean ran =
          index >= verdicts.getVerdicts().size()
              || verdicts.getVerdicts().get(index) != VerdictCode.DROPPED;
      if (ran && (slowest == null || execution.getCpuMicros() > slowest.cpuMicros)) {
        long hash =
            index < verdicts.getInputHashes().size() ? verdicts.getInputHashes().get(index) : 0;
        slowest =
            new Slowest(
                numbers.number(index), execution.getCases(), execution.getCpuMicros(), hash);
        slowestPlace = byProgram ? verdicts.getProgram() + " on " + numbers.file(index) : "";
      }
      peakKib = Math.max(peakKib, execution.getPeakKib());
      index += execution.getCases();
    }
    for (long hash : verdicts.getInputHashes()) {
      if (hashedInputs < HASHES) {
        hashedInputs++;
        inputHashes.add(hash);
      }
    }
    for (Failure failure : verdicts.getFailures()) {
      if (failure.getInput() != null && failure.getOutput() != null) {
        keep(new Kept(result.getSequence(), verdicts.getProgram().toString(), failure));
      }
    }
    cases = counts.values().stream().mapToLong(Long::longValue).sum() + coverage.dropped();
    failed = counts.getOrDefault(VerdictCode.AC, 0L) < judged();
    isUseless = judged() == 0 && cases >= MOST_DROPPED_FIRST;
  }

  private void keep(Kept candidate) {
    VerdictCode verdict = candidate.failure.getVerdict();
    if (byProgram) {
      kept.putIfAbsent(new Kind(candidate.program, verdict), List.of(candidate));
      return;
    }
    List<Kept> alike = kept.computeIfAbsent(new Kind("", verdict), kind -> new ArrayList<>());
    alike.add(candidate);
    alike.sort(Comparator.comparingLong(k -> TextStore.size(k.failure.getInput())));
    if (alike.size() > KEPT_PER_VERDICT) {
      alike.remove(KEPT_PER_VERDICT);
    }
  }

  @Override
  public long cases() {
    return cases;
  }

  @Override
  public boolean isSatisfied() {
    return (failed && !keepGoing) || isUseless;
  }

  /** The cases that got a verdict: all but those that a validator dropped. */
  public long judged() {
    return cases - coverage.dropped();
  }

  public Coverage coverage() {
    return coverage;
  }

  /** The verdicts that occurred, and how often. */
  public Map<VerdictCode, Long> counts() {
    return counts;
  }

  /** In the order of the run. */
  public List<Kept> failures() {
    return kept.values().stream()
        .flatMap(List::stream)
        .sorted(
            Comparator.comparingLong(Kept::sequence)
                .thenComparing(k -> k.failure.getNumbers().get(0)))
        .toList();
  }

  public Optional<Slowest> slowest() {
    return Optional.ofNullable(slowest);
  }

  public long peakKib() {
    return peakKib;
  }

  /** How many generated inputs were compared with each other. */
  public long hashedInputs() {
    return hashedInputs;
  }

  /** How many of those were distinct. */
  public long distinctInputs() {
    return inputHashes.size();
  }

  /** Such as {@code judged 3 cases: 2 AC, 1 WA; slowest 0.5 ms (case 3)}. */
  public String describe() {
    String verdicts =
        counts.entrySet().stream()
            .map(entry -> Quantities.number(entry.getValue()) + " " + entry.getKey())
            .collect(Collectors.joining(", ", ": ", ""));
    return "judged "
        + Quantities.count(judged(), "case")
        + (judged() == 0 ? "" : verdicts)
        + (slowest == null ? "" : "; slowest " + describe(slowest))
        + (peakKib == 0 ? "" : "; peak memory " + Quantities.bytes(peakKib << 10));
  }

  private String describe(Slowest process) {
    long last = process.number + process.cases - 1;
    String which = process.cases == 1 ? "case " + last : "cases " + process.number + " to " + last;
    return Quantities.time(process.cpuMicros) + " (" + (byProgram ? slowestPlace : which) + ")";
  }

  public Severity severity() {
    if (counts.containsKey(VerdictCode.JE)) {
      return Severity.UNFINISHED;
    }
    if (judged() == 0 && cases > 0) {
      return Severity.BAD_INPUT;
    }
    return failed ? Severity.FOUND_WRONG : Severity.NONE;
  }
}
