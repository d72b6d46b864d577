package casestream.cli;

import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.local.Listen;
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
      converter = Counts.Port.class,
      description = "The broker's port; 0 picks a free one [9092].")
  private int port = 9092;

  @Option(
      names = "--registry-port",
      paramLabel = "P",
      converter = Counts.Port.class,
      description = "The registry's port; 0 picks a free one [8081].")
  private int registryPort = 8081;

  @Option(
      names = "--listen",
      paramLabel = "HOST",
      description = "The address that other machines reach this one by [127.0.0.1].")
  private String host = Listen.LOOPBACK;

  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (!host.equals(Listen.LOOPBACK)) {
      terminal.say(
          "warning: the broker and the registry have no authentication and no encryption; whoever"
              + " reaches "
              + host
              + " can read, write and delete runs");
    }
    try (Connection connection = cluster.serve(terminal, new Listen(host, port, registryPort))) {
      Map<String, String> addresses = connection.cluster().settings().given();
      terminal.say(
          "serving %s: --bootstrap-server %s --schema-registry %s"
              .formatted(
                  connection.directory().root(),
                  addresses.get("bootstrap.servers"),
                  addresses.get("schema.registry.url")));
      terminal.awaitInterruption(() -> {});
    }
    return ExitCode.OK;
  }
}
