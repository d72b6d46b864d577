package casestream.cli;

import static casestream.cli.console.Quantities.bytes;
import static casestream.cli.console.Quantities.count;

import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.runs.DiskUse;
import casestream.cli.runs.PrunePlan;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "prune",
    description = "Delete old runs, to free the disk.",
    footer = {"  casestream prune --before last --dry-run", "  casestream prune --all --yes"})
final class PruneCommand extends Subcommand {
  @Option(names = "--before", paramLabel = "RUN", description = "Every run older than this one.")
  private @Nullable String before;

  @Option(names = "--all", description = "Every run.")
  private boolean all;

  @Option(names = "--yes", description = "Do not ask first.")
  private boolean yes;

  @Option(names = "--dry-run", description = "Only say what would be deleted.")
  private boolean dryRun;

  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (all == (before != null)) {
      throw Stop.badInput("give either --before RUN or --all");
    }
    try (Connection connection = cluster.connect(terminal, Access.WORK)) {
      PrunePlan plan = PrunePlan.of(connection, before);
      List<String> ids = plan.runs().stream().map(StoredRun::id).toList();
      boolean deletes = !dryRun && !(ids.isEmpty() && plan.bytes() == 0);
      String what =
          "%s %s and free up to %s%s"
              .formatted(
                  dryRun ? "would delete" : "will delete",
                  count(ids.size(), "run"),
                  bytes(plan.bytes()),
                  ids.isEmpty() ? "" : ": " + String.join(" ", ids));
      json.printUnlessWanted(terminal, what);
      if (deletes) {
        if (!yes && !terminal.confirm("Delete them? [y/N]")) {
          throw Stop.badInput("nothing was deleted; answer y, or give --yes");
        }
        delete(plan, terminal);
      }
      if (json.wanted) {
        terminal.printJson(Map.of("runs", ids, "bytes", plan.bytes(), "deleted", deletes));
      }
    }
    return ExitCode.OK;
  }

  private static void delete(PrunePlan plan, Terminal terminal) {
    Connection connection = plan.connection();
    long used = DiskUse.of(connection.cluster()).bytes();
    plan.carryOut();
    String freed =
        connection.isEmbedded()
            ? freed(Math.max(0, used - DiskUse.of(connection.cluster()).bytes()), plan.bytes())
            : "the brokers free the space as they delete whole segments";
    terminal.say("deleted " + count(plan.runs().size(), "run") + "; " + freed);
  }

  private static String freed(long actual, long estimate) {
    return "freed "
        + bytes(actual)
        + (actual < estimate / 2 ? ", and the rest goes with a later prune" : "");
  }
}
