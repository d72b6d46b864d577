package casestream.spec.input;

import casestream.spec.bounds.Bounds;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Source;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes one input, and refuses whatever would make it illegal. A method that returns false has
 * left its reason in {@link #refusal}.
 */
public final class InputWriter {
  private static final int LONG_DIGITS = 18;

  private final Checklist list;
  private final Checker checker;
  private byte[] text = new byte[256];
  private int size;
  private Source refusal;

  /** A place that the writer can go back to, at the start of a round. */
  public static final class Mark {
    private final int size;
    private final BigDecimal[] totals;

    private Mark(int size, BigDecimal[] totals) {
      this.size = size;
      this.totals = totals;
    }
  }

  /** Starts the whole input. */
  public InputWriter(Checklist list) {
    this.list = list;
    checker = new Checker(list);
    refusal = list.spec().root().source();
  }

  public Memory memory() {
    return checker.memory();
  }

  public int size() {
    return size;
  }

  /** The line of the spec that refused last. */
  public Source refusal() {
    return refusal;
  }

  /** The values for a field at this place, after which the input can be completed. May be empty. */
  public Range range(Field field) {
    Range range = list.bounds().range(field, memory());
    Checklist.Order order = list.at(field).order();
    return order == null ? range : inOrder(range, field, order);
  }

  /** Where the values are also distinct, each later round needs one for itself. */
  private Range inOrder(Range range, Field field, Checklist.Order order) {
    Property.Sorted sorted = order.sorted();
    BigDecimal step = order.step();
    BigDecimal previous = checker.previousOf(order.property());
    BigDecimal reserve = step.multiply(BigDecimal.valueOf(memory().roundsLeft(sorted.series())));
    Range steady = step.signum() == 0 ? range : list.bounds().steadyRange(field, memory());
    if (sorted.descending()) {
      Range reserved = range.atLeast(steady.least().add(reserve));
      return previous == null ? reserved : reserved.atMost(previous.subtract(step));
    }
    Range reserved = range.atMost(steady.greatest().subtract(reserve));
    return previous == null ? reserved : reserved.atLeast(previous.add(step));
  }

  /** Writes a value, if it is legal here. A hidden count is only noted. */
  public boolean write(Part.Value value) {
    Field field = value.field();
    if (!passes(checker.offer(value))) {
      return false;
    }
    if (field.isHidden()) {
      return true;
    }
    BigDecimal number = value.number();
    if (field.isNumber() && number.scale() == 0 && number.precision() <= LONG_DIGITS) {
      return append(number.longValue(), number.precision(), field);
    }
    memory().addWork(Operator.bits(number));
    return append(value.written(), field.source());
  }

  /** Writes a literal or a line end. */
  public boolean write(Node fixed) {
    if (fixed instanceof Node.Literal literal) {
      return append(literal.text(), list.spec().root().source());
    }
    // Each value is followed by a space, and the last of a line gives its space up.
    size -= size > 0 && text[size - 1] == ' ' ? 1 : 0;
    if (!hasRoom(1, list.spec().root().source())) {
      return false;
    }
    text[size++] = '\n';
    return true;
  }

  private boolean append(String word, Source source) {
    if (!hasRoom(word.length() + 1, source)) {
      return false;
    }
    for (int index = 0; index < word.length(); index++) {
      text[size++] = (byte) word.charAt(index);
    }
    text[size++] = ' ';
    return true;
  }

  private boolean append(long number, int digits, Field field) {
    if (!hasRoom(digits + 2, field.source())) {
      return false;
    }
    if (number < 0) {
      text[size++] = '-';
    }
    long rest = Math.abs(number);
    for (int index = size + digits - 1; index >= size; index--) {
      long above = rest / 10;
      text[index] = (byte) ('0' + (rest - 10 * above));
      rest = above;
    }
    size += digits;
    text[size++] = ' ';
    return true;
  }

  private boolean hasRoom(int bytes, Source source) {
    long needed = (long) size + bytes;
    if (needed > Bounds.MOST_INPUT_BYTES) {
      refusal = source;
      return false;
    }
    if (needed > text.length) {
      text = Arrays.copyOf(text, (int) Math.min(Bounds.MOST_INPUT_BYTES, 2 * needed));
    }
    return true;
  }

  /** Starts an array or a repeat, whose count {@link Memory#count} then gives. */
  public boolean enter(Block series) {
    return passes(checker.enter(series, true));
  }

  /** Starts a round of any block but the whole input. */
  public Mark begin(Block block) {
    Mark mark = new Mark(size, memory().totals());
    checker.begin(block);
    return mark;
  }

  /** Takes back an unfinished round. */
  public void undo(Mark start) {
    size = start.size;
    memory().restore(start.totals);
  }

  /** Ends the round of a repeat. One that starts like the terminator would end the repeat. */
  public boolean end(Node.Repeat repeat, Mark start) {
    if (!repeat.terminator().isEmpty()) {
      byte[] line =
          (String.join(" ", repeat.terminator()) + "\n").getBytes(StandardCharsets.US_ASCII);
      int end = Math.min(size, start.size + line.length);
      if (Arrays.equals(text, start.size, end, line, 0, line.length)) {
        refusal = repeat.block().source();
        return false;
      }
    }
    return end(repeat.block());
  }

  /** Ends the line of a choice. */
  public boolean end(Block block) {
    return passes(checker.end(block));
  }

  /** Ends an array or a repeat. */
  public boolean leave(Block series) {
    return passes(checker.leave(series));
  }

  /** The whole input; empty if a sum over all of it is not met. */
  public Optional<Input> finish() {
    return end(list.spec().root())
        ? Optional.of(new Input(text, size, checker.measure()))
        : Optional.empty();
  }

  private boolean passes(@Nullable Objection objection) {
    if (objection != null) {
      refusal = objection.source();
    }
    return objection == null;
  }
}
