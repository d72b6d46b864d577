package casestream.spec.shrink;

import casestream.spec.bounds.Snapping;
import casestream.spec.input.Checklist;
import casestream.spec.input.Input;
import casestream.spec.input.InputWriter;
import casestream.spec.input.Part;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import casestream.spec.model.Spec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes edited parts as an input, and mends what the edit left illegal where that is simple: a
 * value that is refused moves into its range, and rounds beyond a count are left out.
 */
final class Rewriter {
  private final Spec spec;
  private final InputWriter out;

  /** A legal input, with the parts that it was in fact written from. */
  record Written(List<Part> parts, Input input) {}

  private Rewriter(Checklist list) {
    spec = list.spec();
    out = new InputWriter(list);
  }

  /** Empty if the parts cannot be made legal. */
  static Optional<Written> write(Checklist list, List<Part> parts) {
    Rewriter rewriter = new Rewriter(list);
    List<Part> written = new ArrayList<>();
    return rewriter.write(list.spec().layout(), parts.iterator(), written)
        ? rewriter.out.finish().map(input -> new Written(written, input))
        : Optional.empty();
  }

  private boolean write(List<Node> nodes, Iterator<Part> parts, List<Part> written) {
    for (Node node : nodes) {
      boolean isLegal;
      if (node instanceof Field) {
        isLegal = write((Part.Value) parts.next(), written);
      } else if (node instanceof Node.Repeat repeat) {
        isLegal =
            (repeat.hiddenCount() == null || write((Part.Value) parts.next(), written))
                && write((Part.Rounds) parts.next(), written);
      } else if (node instanceof Node.Choice) {
        Part.Chosen chosen = (Part.Chosen) parts.next();
        written.add(chosen);
        out.begin(chosen.line().block());
        isLegal = write(chosen.line().body(), parts, written) && out.end(chosen.line().block());
      } else {
        isLegal = out.write(node);
      }
      if (!isLegal) {
        return false;
      }
    }
    return true;
  }

  private boolean write(Part.Value value, List<Part> written) {
    Part.Value legal = out.write(value) ? value : mend(value);
    if (legal != null) {
      written.add(legal);
    }
    return legal != null;
  }

  private Part.@Nullable Value mend(Part.Value value) {
    Field field = value.field();
    Range range = out.range(field);
    BigDecimal number = range.clamp(value.number());
    for (Rule rule : spec.rulesOf(field)) {
      if (rule.source().equals(out.refusal())) {
        number = Snapping.toMeet(rule, field, number, range, out.memory());
      }
    }
    if (field.isString() && (number.compareTo(value.number()) >= 0 || number.signum() < 0)) {
      return null;
    }
    Part.Value mended =
        field.isString()
            ? Part.Value.of(field, value.text().substring(0, number.intValue()))
            : Part.Value.of(field, number);
    return out.write(mended) ? mended : null;
  }

  private boolean write(Part.Rounds series, List<Part> written) {
    Node.Repeat repeat = series.repeat();
    Block block = repeat.block();
    if (!out.enter(block) || out.memory().count(block) > series.rounds().size()) {
      return false;
    }
    List<List<Part>> rounds = new ArrayList<>();
    for (List<Part> old : series.rounds().subList(0, out.memory().count(block))) {
      InputWriter.Mark start = out.begin(block);
      List<Part> round = new ArrayList<>(old.size());
      if (!write(repeat.body(), old.iterator(), round) || !out.end(repeat, start)) {
        return false;
      }
      rounds.add(round);
    }
    written.add(new Part.Rounds(repeat, rounds));
    return out.leave(block);
  }
}
