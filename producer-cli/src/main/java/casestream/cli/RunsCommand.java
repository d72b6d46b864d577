package casestream.cli;

import casestream.avro.Opened;
import casestream.avro.Recipe;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Quantities;
import casestream.cli.console.Table;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.runs.DiskUse;
import casestream.cli.runs.RunCatalog;
import casestream.cli.runs.RunProgress;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "runs",
    description = "List the stored runs, and the disk that they use.",
    footer = "  casestream runs --json")
final class RunsCommand extends Subcommand {
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    DateTimeFormatter local =
        DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneId.systemDefault());
    Table table = new Table().row("RUN", "STARTED", "COMMAND", "POOL", "STATE", "CASES");
    List<Map<String, Object>> rows = new ArrayList<>();
    DiskUse disk;
    try (Connection connection = cluster.connect(terminal, Access.LOOK)) {
      for (StoredRun run : new RunCatalog(connection).all()) {
        Instant started = Instant.ofEpochMilli(run.status().timeOf(Opened.class));
        String state = RunProgress.stateOf(run).toString();
        String pool = Pools.isNamed(run.pool()) ? run.pool() : "-";
        table.row(
            run.id(),
            local.format(started),
            (run.command() + " " + subject(run)).strip(),
            pool,
            state,
            Quantities.number(run.knownCases()));
        rows.add(
            Map.of(
                "run",
                run.id(),
                "started",
                started.toString(),
                "command",
                run.command(),
                "state",
                state,
                "cases",
                run.knownCases()));
      }
      disk = DiskUse.of(connection.cluster());
    }
    if (json.wanted) {
      Map<String, Object> object = new LinkedHashMap<>(Map.of("runs", rows));
      if (disk.isKnown()) {
        object.put("bytes", disk.bytes());
      }
      terminal.printJson(object);
    } else {
      String size = disk.isKnown() ? ", " + Quantities.bytes(disk.bytes()) + " on disk" : "";
      terminal.print(
          (rows.isEmpty() ? "" : table + "\n") + Quantities.count(rows.size(), "run") + size);
    }
    return ExitCode.OK;
  }

  /** What tells a run from others of its command, where that takes no reading. */
  private static CharSequence subject(StoredRun run) {
    Recipe recipe = run.opened().getRecipe();
    if (recipe == null) {
      return "";
    }
    return recipe.getTask() == null ? recipe.getProblem() : recipe.getTask().getProgram().getName();
  }
}
