package casestream.cli.output;

import casestream.avro.Recipe;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.runs.DiskUse;
import casestream.pipeline.runs.RunInventory;
import casestream.pipeline.runs.StoredRun;
import casestream.stream.worker.Pools;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;

/** The stored runs and the disk that they use, as {@code runs} prints them. */
public final class RunList {
  private static final DateTimeFormatter LOCAL_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneId.systemDefault());

  private RunList() {}

  /** A table, and a closing line. */
  public static String text(RunInventory inventory) {
    Table table = new Table().row("RUN", "STARTED", "COMMAND", "POOL", "STATE", "CASES");
    for (RunInventory.Entry entry : inventory.runs()) {
      StoredRun run = entry.run();
      table.row(
          run.id(),
          LOCAL_TIME.format(entry.started()),
          (run.command() + " " + subject(run)).strip(),
          Pools.isNamed(run.pool()) ? run.pool() : "-",
          entry.state().toString(),
          Quantities.number(run.knownCases()));
    }
    DiskUse disk = inventory.disk();
    return (inventory.runs().isEmpty() ? "" : table + "\n")
        + Quantities.count(inventory.runs().size(), "run")
        + (disk.isKnown() ? ", " + Quantities.bytes(disk.bytes()) + " on disk" : "");
  }

  /** What tells a run from others of its command, where that takes no reading. */
  private static CharSequence subject(StoredRun run) {
    Recipe recipe = run.opened().getRecipe();
    if (recipe == null) {
      return "";
    }
    return recipe.getTask() == null ? recipe.getProblem() : recipe.getTask().getProgram().getName();
  }

  /** The same as one JSON object. */
  public static Map<String, Object> json(RunInventory inventory) {
    List<Map<String, Object>> runs = inventory.runs().stream().map(RunList::json).toList();
    return inventory.disk().isKnown()
        ? Map.of("runs", runs, "bytes", inventory.disk().bytes())
        : Map.of("runs", runs);
  }

  private static Map<String, Object> json(RunInventory.Entry entry) {
    return Map.of(
        "run", entry.run().id(),
        "started", entry.started().toString(),
        "command", entry.run().command(),
        "state", entry.state().toString(),
        "cases", entry.run().knownCases());
  }
}
