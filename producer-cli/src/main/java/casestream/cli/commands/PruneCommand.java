package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.bytes;
import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.ResultPrinter;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.prune.PrunePlan;
import casestream.pipeline.prune.PruneService;
import casestream.pipeline.runs.Connection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
      throw new BadInputException("give either --before RUN or --all");
    }
    Wiring wiring = new Wiring(terminal, cluster);
    ResultPrinter printer = json.printer(terminal);
    try (Connection connection = wiring.connect(Access.WORK)) {
      PruneService service =
          new PruneService(connection, cluster.directory(), terminal, wiring.cancellation());
      PrunePlan plan = service.plan(before);
      List<String> ids = plan.runs();
      boolean deletes = !dryRun && !plan.isEmpty();
      String what =
          "%s %s and %s%s"
              .formatted(
                  dryRun ? "would delete" : "will delete",
                  count(ids.size(), "run"),
                  gain(plan),
                  ids.isEmpty() ? "" : ": " + String.join(" ", ids));
      printer.text(what);
      if (deletes) {
        if (!yes && !terminal.confirm("Delete them? [y/N]")) {
          throw new BadInputException("nothing was deleted; answer y, or give --yes");
        }
        terminal.say(
            "deleted "
                + count(ids.size(), "run")
                + "; "
                + freed(service.carryOut(plan), plan.bytes()));
      }
      printer.jsonIfWanted(Map.of("runs", ids, "bytes", plan.bytes(), "deleted", deletes));
    }
    return ExitCode.OK;
  }

  /** A cluster tells sizes only to users who may describe it. */
  private static String gain(PrunePlan plan) {
    return plan.bytes() == 0 && plan.records() > 0
        ? count(plan.records(), "record")
        : "free up to " + bytes(plan.bytes());
  }

  private static String freed(OptionalLong actual, long estimate) {
    if (actual.isEmpty()) {
      return "the brokers free the space as they delete whole segments";
    }
    return "freed "
        + bytes(actual.getAsLong())
        + (actual.getAsLong() < estimate / 2 ? ", and the rest goes with a later prune" : "");
  }
}
