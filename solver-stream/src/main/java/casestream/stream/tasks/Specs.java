package casestream.stream.tasks;

import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.avro.StoredSpec;
import casestream.avro.Task;
import casestream.judge.run.JudgeSetup;
import casestream.judge.spec.SpecJudge;
import casestream.judge.spec.SpecSetup;
import casestream.spec.SpecText;
import casestream.spec.generate.Generator;
import casestream.spec.model.SpecException;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the specs of tasks into what judges their cases, and keeps that for the latest runs. */
public final class Specs {
  private static final int KEPT = 8;

  /** What a judge has learnt about a reference holds for one run of one task. */
  private record Key(String run, Task task) {}

  private final Map<Key, SpecJudge> judges = new LinkedHashMap<>();

  /** A spec as a task stores it, for the generator of this release. */
  public static StoredSpec store(
      SpecText text, List<String> referenceWhere, @Nullable Duration referenceTime, long seed) {
    return new StoredSpec(
        text.file(),
        text.text(),
        List.<CharSequence>copyOf(text.where()),
        List.<CharSequence>copyOf(referenceWhere),
        referenceTime == null ? null : referenceTime.toMillis(),
        Generator.VERSION,
        seed);
  }

  /** Parses a stored spec. Throws {@link SpecException} if it has a fault. */
  public static SpecSetup setupOf(StoredSpec stored) {
    Long millis = stored.getReferenceMillis();
    return SpecSetup.of(
        new SpecText(
            stored.getFile().toString(),
            stored.getText().toString(),
            strings(stored.getConstraints())),
        strings(stored.getReferenceWhere()),
        millis == null
            ? null
            : Duration.ofMillis(Math.max(1, Math.min(millis, Tasks.LONGEST_MILLIS))));
  }

  private static List<String> strings(List<CharSequence> texts) {
    return texts.stream().map(CharSequence::toString).toList();
  }

  /** The judge for a batch's spec; empty if its task has none. */
  public synchronized Optional<SpecJudge> judgeFor(CaseBatch batch, JudgeSetup setup) {
    StoredSpec stored = batch.getTask().getSpec();
    if (stored == null) {
      return Optional.empty();
    }
    if (stored.getVersion() != Generator.VERSION) {
      throw new UnsolvedBatchException(
          Outcome.UNSUPPORTED,
          "this worker does not have version " + stored.getVersion() + " of the spec generator");
    }
    try {
      SpecJudge judge =
          judges.computeIfAbsent(
              new Key(batch.getRun().toString(), batch.getTask()),
              key -> new SpecJudge(setupOf(stored), stored.getSeed(), setup));
      if (judges.size() > KEPT) {
        judges.remove(judges.keySet().iterator().next());
      }
      return Optional.of(judge);
    } catch (SpecException e) {
      throw new IllegalBatchException(String.valueOf(e.getMessage()));
    }
  }
}
