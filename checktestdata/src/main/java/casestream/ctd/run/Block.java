package casestream.ctd.run;

import java.util.List;

/** Commands that run one after another. */
public final class Block implements Command {
  public static final Block EMPTY = new Block(List.of());

  /** A command, and the line of the script on which it starts. */
  public record Entry(int line, Command command) {}

  private final Entry[] entries;

  public Block(List<Entry> entries) {
    this.entries = entries.toArray(new Entry[0]);
  }

  /** Restores the line at the end, so that a fault in a loop's condition has that of the loop. */
  @Override
  public void run(Execution execution) {
    int outerLine = execution.line;
    for (Entry entry : entries) {
      execution.line = entry.line;
      entry.command.run(execution);
    }
    execution.line = outerLine;
  }
}
