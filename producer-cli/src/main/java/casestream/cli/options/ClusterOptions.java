package casestream.cli.options;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.Printable;
import casestream.stream.topics.TopicLayout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where Kafka is. An option beats its variable, which beats the properties file. */
public final class ClusterOptions {
  private static final String BROKERS = "bootstrap.servers";
  private static final String REGISTRY = "schema.registry.url";
  private static final int LONGEST_CONFIG_BYTES = 1 << 20;

  @Mixin private DataDirOption data;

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
      converter = Numbers.Few.class,
      description = "Of the cases topic; one that has fewer gets more [8 a broker].")
  private @Nullable Integer partitions;

  @Option(
      names = "--replication-factor",
      paramLabel = "N",
      converter = Numbers.Few.class,
      description = "Of the topics, when they are created [3, or every broker if fewer].")
  private @Nullable Integer replicationFactor;

  public DataDirectory directory() {
    return data.directory();
  }

  /** Whether the properties name a cluster, so that the embedded one is not used. */
  public static boolean namesACluster(Map<String, String> config) {
    if (config.containsKey(BROKERS) != config.containsKey(REGISTRY)) {
      throw new BadInputException(
          "--bootstrap-server and --schema-registry must be given together");
    }
    return config.containsKey(BROKERS);
  }

  /** Whether an option, and not only a variable, points to another cluster. */
  public boolean hasClusterOption() {
    return bootstrapServer != null || schemaRegistry != null || commandConfig != null;
  }

  /** These options as a later command must repeat them, without any password in the URL. */
  public String asArguments() {
    return argument("--data-dir", data.given())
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

  public TopicLayout layout() {
    return new TopicLayout(
        partitions, replicationFactor == null ? null : replicationFactor.shortValue());
  }

  public Map<String, String> config() {
    Map<String, String> config = new HashMap<>();
    if (commandConfig != null) {
      Properties properties = new Properties();
      try (InputStream in = Files.newInputStream(commandConfig)) {
        byte[] text = in.readNBytes(LONGEST_CONFIG_BYTES + 1);
        if (text.length > LONGEST_CONFIG_BYTES) {
          throw new BadInputException(commandConfig + ": a properties file may have at most 1 MiB");
        }
        properties.load(new ByteArrayInputStream(text));
      } catch (IOException e) {
        throw new BadInputException(commandConfig + ": " + IoErrors.reason(e));
      } catch (IllegalArgumentException e) {
        throw new BadInputException(commandConfig + ": not a properties file");
      }
      properties.forEach((name, value) -> config.put(name.toString(), value.toString()));
    }
    String brokers = DataDirOption.orVariable(bootstrapServer, "CASESTREAM_BOOTSTRAP_SERVER");
    String registry = DataDirOption.orVariable(schemaRegistry, "CASESTREAM_SCHEMA_REGISTRY");
    config.compute(BROKERS, (name, fromFile) -> brokers == null ? fromFile : brokers);
    config.compute(REGISTRY, (name, fromFile) -> registry == null ? fromFile : registry);
    return config;
  }
}
