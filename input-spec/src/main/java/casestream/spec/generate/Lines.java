package casestream.spec.generate;

import casestream.spec.input.Memory;
import casestream.spec.model.Block;
import casestream.spec.model.Node;
import java.util.List;

/** Chooses among the lines of a choice: evenly, mostly one of them, or each in a run of its own. */
final class Lines {
  private enum Style {
    EVEN,
    MOSTLY_ONE,
    IN_RUNS
  }

  private final Context context;
  private final Style style;
  private final int favourite;

  Lines(Context context) {
    this.context = context;
    style = context.dice().pick(List.of(Style.EVEN, Style.EVEN, Style.MOSTLY_ONE, Style.IN_RUNS));
    favourite = context.dice().below(1 << 16);
  }

  Node.Alternative choose(Node.Choice choice, boolean again) {
    List<Node.Alternative> lines = choice.alternatives();
    Block series = lines.get(0).block().series();
    if (again || series == null || style == Style.EVEN || context.dice().percent(10)) {
      return context.dice().pick(lines);
    }
    Memory memory = context.memory();
    long run =
        style == Style.IN_RUNS
            ? (long) memory.round(series) * lines.size() / memory.count(series)
            : 0;
    return lines.get((int) ((favourite + run) % lines.size()));
  }
}
