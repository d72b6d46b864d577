package casestream.cli;

import casestream.cli.console.Causes;
import casestream.cli.console.Printable;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.local.DataDirectory;
import casestream.cli.local.Listen;
import casestream.stream.topics.TopicLayout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where Kafka is. An option beats its variable, which beats the properties file. */
final class ClusterOptions {
  private static final String BROKERS = "bootstrap.servers";
  private static final String REGISTRY = "schema.registry.url";

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "Where runs are kept [CASESTREAM_DATA_DIR; ~/.local/share/casestream].")
  private @Nullable String dataDir;

  @Option(
      names = "--bootstrap-server",
      paramLabel = "HOST:PORT",
      description = "Use this Kafka cluster, not the embedded one [CASESTREAM_BOOTSTRAP_SERVER].")
  private @Nullable String bootstrapServer;

  @Option(
      names = "--schema-registry",
      paramLabel = "URL",
      description = "That cluster's registry [CASESTREAM_SCHEMA_REGISTRY].")
  private @Nullable String schemaRegistry;

  @Option(
      names = "--command-config",
      paramLabel = "FILE",
      description = "Kafka client and registry properties: TLS, SASL, basic auth.")
  private @Nullable Path commandConfig;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      converter = Counts.Few.class,
      description = "Of the cases topic, when it is created [8 a broker].")
  private @Nullable Integer partitions;

  @Option(
      names = "--replication-factor",
      paramLabel = "N",
      converter = Counts.Few.class,
      description = "Of the topics, when they are created [3, or every broker if fewer].")
  private @Nullable Integer replicationFactor;

  DataDirectory directory() {
    String path = orVariable(dataDir, "CASESTREAM_DATA_DIR");
    return DataDirectory.open(path == null ? DataDirectory.defaultPath() : Path.of(path));
  }

  Connection connect(Terminal terminal, Access access) throws IOException {
    Map<String, String> config = config();
    if (config.containsKey(BROKERS) != config.containsKey(REGISTRY)) {
      throw Stop.badInput("--bootstrap-server and --schema-registry must be given together");
    }
    return config.containsKey(BROKERS)
        ? Connection.remote(terminal, directory(), config, layout())
        : Connection.local(terminal, directory(), config, layout(), access, null);
  }

  /** Starts the embedded cluster for others. The variables that name another are ignored. */
  Connection serve(Terminal terminal, Listen listen) throws IOException {
    if (bootstrapServer != null || schemaRegistry != null || commandConfig != null) {
      throw Stop.badInput("serve runs the embedded cluster, so it cannot be given another one");
    }
    return Connection.local(terminal, directory(), Map.of(), layout(), Access.SERVE, listen);
  }

  /** These options as a later command must repeat them, without any password in the URL. */
  String asArguments() {
    return argument("--data-dir", dataDir)
        + argument("--bootstrap-server", bootstrapServer)
        + argument(
            "--schema-registry",
            schemaRegistry == null
                ? null
                : schemaRegistry.replaceAll("//[^/]*@", "//USER:PASSWORD@"))
        + argument("--command-config", commandConfig);
  }

  private static String argument(String name, @Nullable Object value) {
    return value == null ? "" : " " + name + " " + Printable.shellWord(value);
  }

  private TopicLayout layout() {
    return new TopicLayout(
        partitions, replicationFactor == null ? null : replicationFactor.shortValue());
  }

  private Map<String, String> config() {
    Map<String, String> config = new HashMap<>();
    if (commandConfig != null) {
      Properties properties = new Properties();
      try (InputStream in = Files.newInputStream(commandConfig)) {
        properties.load(in);
      } catch (IOException e) {
        throw Stop.badInput(commandConfig + ": " + Causes.reason(e));
      } catch (IllegalArgumentException e) {
        throw Stop.badInput(commandConfig + ": not a properties file");
      }
      properties.forEach((name, value) -> config.put(name.toString(), value.toString()));
    }
    String brokers = orVariable(bootstrapServer, "CASESTREAM_BOOTSTRAP_SERVER");
    String registry = orVariable(schemaRegistry, "CASESTREAM_SCHEMA_REGISTRY");
    config.compute(BROKERS, (name, fromFile) -> brokers == null ? fromFile : brokers);
    config.compute(REGISTRY, (name, fromFile) -> registry == null ? fromFile : registry);
    return config;
  }

  private static @Nullable String orVariable(@Nullable String option, String variable) {
    String value = option == null ? System.getenv(variable) : option;
    return value == null || value.isEmpty() ? null : value;
  }
}
