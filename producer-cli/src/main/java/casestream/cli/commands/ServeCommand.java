package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.Numbers;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.local.ListenAddress;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunAnnouncer;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Keep the embedded broker and registry up, for workers and other commands.",
    footer = {"  casestream serve", "  casestream serve --listen coach.lan"})
final class ServeCommand extends Subcommand {
  @Option(
      names = "--port",
      paramLabel = "P",
      converter = Numbers.Port.class,
      description = "The broker's port; 0 picks a free one [9092].")
  private int port = 9092;

  @Option(
      names = "--registry-port",
      paramLabel = "P",
      converter = Numbers.Port.class,
      description = "The registry's port; 0 picks a free one [8081].")
  private int registryPort = 8081;

  @Option(
      names = "--listen",
      paramLabel = "HOST",
      description = "The address that other machines reach this one by [127.0.0.1].")
  private String host = ListenAddress.LOOPBACK;

  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (!host.equals(ListenAddress.LOOPBACK)) {
      terminal.warning(
          "the broker and the registry have no authentication and no encryption; whoever"
              + " reaches "
              + host
              + " can read, write and delete runs");
    }
    // The variables that name another cluster are ignored.
    if (cluster.hasClusterOption()) {
      throw new BadInputException(
          "serve runs the embedded cluster, so it cannot be given another one");
    }
    ListenAddress listen = new ListenAddress(host, port, registryPort);
    try (Connection connection =
        new Wiring(terminal, cluster)
            .localCluster()
            .connect(Access.SERVE, listen, Map.of(), cluster.layout())) {
      RunAnnouncer runs = new RunAnnouncer(connection, terminal);
      Map<String, String> addresses = connection.cluster().settings().given();
      terminal.say(
          "serving %s: --bootstrap-server %s --schema-registry %s"
              .formatted(
                  cluster.directory().root(),
                  addresses.get("bootstrap.servers"),
                  addresses.get("schema.registry.url")));
      terminal.stopSignal().awaitInterruption(runs::announceChanges);
    }
    return ExitCode.OK;
  }
}
