package casestream.pipeline.replay;

import casestream.avro.BlobRef;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.pipeline.collect.ResultHandler;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Compares a replay's verdicts, inputs and outputs with the original's as they pass. */
final class VerdictComparison implements ResultHandler {
  private final ResultHandler next;
  private final TextStore texts;
  private final EarlierVerdicts earlier;
  private final ReplayChanges changes;

  private record Place(String file, long number) {}

  /** Every result goes on to {@code next}. */
  VerdictComparison(
      EarlierVerdicts earlier, TextStore texts, ReplayChanges changes, ResultHandler next) {
    this.earlier = earlier;
    this.texts = texts;
    this.changes = changes;
    this.next = next;
  }

  @Override
  public void accept(ResultBatch result) throws IOException {
    next.accept(result);
    if (!(result.getAnswers() instanceof Verdicts now)) {
      return;
    }
    Optional<EarlierVerdicts.Batch> found = earlier.of(result.getSequence());
    if (found.isEmpty()) {
      changes.addUncompared(now.getVerdicts().size());
      return;
    }
    Map<Place, Integer> oldIndices = new HashMap<>();
    Verdicts old = found.get().verdicts();
    CaseNumbers oldNumbers = found.get().numbers();
    for (int i = 0; i < old.getVerdicts().size(); i++) {
      oldIndices.put(new Place(oldNumbers.file(i), oldNumbers.number(i)), i);
    }
    CaseNumbers numbers = new CaseNumbers(result.getFiles());
    for (int i = 0; i < now.getVerdicts().size(); i++) {
      Place place = new Place(numbers.file(i), numbers.number(i));
      Integer oldIndex = oldIndices.get(place);
      if (oldIndex == null) {
        changes.addUncompared(1);
      } else {
        compare(place, old, oldIndex, now, i);
      }
    }
  }

  private void compare(Place place, Verdicts old, int was, Verdicts now, int is)
      throws IOException {
    VerdictCode before = old.getVerdicts().get(was);
    VerdictCode after = now.getVerdicts().get(is);
    if (before != after) {
      changes.add(
          now.getProgram(),
          place.file,
          place.number,
          before
              + " -> "
              + after
              + (before == VerdictCode.WA && now.getUnchecked().contains(is)
                  ? ", but the output was not checked"
                  : ""));
    } else if (was < old.getOutputs().size()
        && is < now.getOutputs().size()
        && !same(old.getOutputs().get(was), now.getOutputs().get(is))) {
      changes.add(now.getProgram(), place.file, place.number, "the output differs");
    }
    if (was < old.getInputHashes().size()
        && is < now.getInputHashes().size()
        && !old.getInputHashes().get(was).equals(now.getInputHashes().get(is))) {
      changes.addDifferentInput();
    }
  }

  private boolean same(Text one, Text other) throws IOException {
    if (one.getContent() instanceof BlobRef a && other.getContent() instanceof BlobRef b) {
      return a.getSha256().toString().contentEquals(b.getSha256());
    }
    return TextStore.size(one) == TextStore.size(other)
        && Arrays.equals(texts.read(one), texts.read(other));
  }

  @Override
  public long cases() {
    return next.cases();
  }
}
