package casestream.spec.generate;

import casestream.spec.input.Checklist;
import casestream.spec.input.Input;
import casestream.spec.input.InputWriter;
import casestream.spec.input.Part;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Range;
import casestream.spec.model.Source;
import casestream.spec.model.Spec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One try at one input. Values are chosen within their ranges, so most are legal at once. A value
 * that is refused is chosen again, then its round is, and then the attempt is given up.
 */
final class Attempt {
  private static final int TRIES_FOR_A_ROUND = 40;

  /** Refusals that any attempt may have, and how many more each byte of its text earns it. */
  private static final int FREE_REFUSALS = 1_500;

  private static final int REFUSALS_PER_BYTE = 8;

  private final Spec spec;
  private final Dice dice;
  private final InputWriter out;
  private final Choices choices;
  private final Map<Source, Long> refusals;
  private long wasted;

  /** How many of the rounds that enclose this place are being tried again. */
  private int retrying;

  /** Each refusal is counted in {@code refusals}, under the line of the spec that made it. */
  Attempt(Checklist list, Mix mix, Dice dice, Map<Source, Long> refusals) {
    spec = list.spec();
    this.dice = dice;
    this.refusals = refusals;
    out = new InputWriter(list);
    choices = new Choices(list.bounds(), mix, dice, out);
  }

  Optional<Generated> make() {
    if (!write(spec.layout())) {
      return Optional.empty();
    }
    Optional<Input> input = out.finish();
    noteUnless(input.isPresent());
    return input.map(whole -> new Generated(whole, choices.describe()));
  }

  long work() {
    return out.memory().work();
  }

  private boolean write(List<Node> nodes) {
    for (Node node : nodes) {
      boolean written;
      if (node instanceof Field field) {
        written = write(field);
      } else if (node instanceof Node.Repeat repeat) {
        written = write(repeat);
      } else if (node instanceof Node.Choice choice) {
        written = write(choice);
      } else {
        written = noteUnless(out.write(node));
      }
      if (!written) {
        return false;
      }
    }
    return true;
  }

  private boolean write(Field field) {
    Range range = out.range(field);
    if (range.isEmpty()) {
      // One of its ends will be refused, which shows the rule that is to blame.
      range = Range.of(dice.percent(50) ? range.least() : range.greatest());
    }
    int tries = choices.triesFor(field, range);
    for (int attempt = 0; attempt < tries; attempt++) {
      Part.Value value = choices.choose(field, range, attempt, retrying > 0);
      if (noteUnless(out.write(value))) {
        choices.accepted(value, attempt);
        return true;
      }
      wasted += value.text().length() / 16;
      if (isHopeless()) {
        break;
      }
    }
    return false;
  }

  private boolean write(Node.Repeat repeat) {
    Block block = repeat.block();
    if ((repeat.hiddenCount() != null && !write(repeat.hiddenCount()))
        || !noteUnless(out.enter(block))) {
      return false;
    }
    choices.enter(block);
    for (int round = out.memory().count(block); round > 0; round--) {
      if (!writeRound(repeat) && !writeRoundAgain(repeat)) {
        return false;
      }
    }
    return noteUnless(out.leave(block));
  }

  private boolean writeRound(Node.Repeat repeat) {
    InputWriter.Mark start = out.begin(repeat.block());
    if (write(repeat.body()) && noteUnless(out.end(repeat, start))) {
      return true;
    }
    int size = out.size();
    out.undo(start);
    wasted += (size - out.size()) * (long) REFUSALS_PER_BYTE / 4;
    return false;
  }

  private boolean writeRoundAgain(Node.Repeat repeat) {
    boolean written = false;
    retrying++;
    for (int attempt = 0; !written && attempt < TRIES_FOR_A_ROUND && !isHopeless(); attempt++) {
      choices.retry(repeat.block());
      written = writeRound(repeat);
    }
    retrying--;
    return written;
  }

  private boolean write(Node.Choice choice) {
    Node.Alternative line = choices.choose(choice, retrying > 0);
    out.begin(line.block());
    return write(line.body()) && noteUnless(out.end(line.block()));
  }

  private boolean isHopeless() {
    return wasted > FREE_REFUSALS + (long) REFUSALS_PER_BYTE * out.size();
  }

  private boolean noteUnless(boolean passed) {
    if (!passed) {
      wasted++;
      refusals.merge(out.refusal(), 1L, Long::sum);
    }
    return passed;
  }
}
