package casestream.spec.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that no tuple of values occurs twice. */
final class DistinctCheck implements PropertyCheck {
  private static final int LONG_DIGITS = 18;

  /** The tuples whose numbers fit one long side by side, as nearly all do. */
  private final LongSet packed;

  private final Set<String> others = new HashSet<>();
  private long testedKey;
  private @Nullable String testedText;

  DistinctCheck(int rounds) {
    packed = new LongSet(rounds);
  }

  @Override
  public @Nullable Supplier<String> test(List<Part.Value> tuple) {
    testedText =
        pack(tuple)
            ? null
            : tuple.stream().map(Part.Value::written).collect(Collectors.joining("\n"));
    boolean isSeen = testedText == null ? packed.contains(testedKey) : others.contains(testedText);
    return isSeen ? () -> Wording.values(tuple) + " occurs twice" : null;
  }

  private boolean pack(List<Part.Value> tuple) {
    int spareBits = Long.SIZE - Long.SIZE / tuple.size();
    testedKey = 0;
    for (Part.Value value : tuple) {
      if (value.field().isString()
          || value.number().precision() > LONG_DIGITS
          || spareBits == Long.SIZE) {
        return false;
      }
      long digits = value.number().scaleByPowerOfTen(value.number().scale()).longValue();
      if (digits << spareBits >> spareBits != digits) {
        return false;
      }
      testedKey = (testedKey << (Long.SIZE - spareBits)) | ((digits << spareBits) >>> spareBits);
    }
    return true;
  }

  @Override
  public void commit() {
    if (testedText == null) {
      packed.add(testedKey);
    } else {
      others.add(testedText);
    }
  }
}
