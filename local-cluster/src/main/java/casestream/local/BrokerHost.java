package casestream.local;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The process that runs the broker of a data directory, and its addresses.
 *
 * @param serving whether it is {@code serve}, which stays up until it is stopped
 * @param bootstrapServer with {@code registryUrl}, the addresses that {@code serve} was asked for,
 *     or else the shared ones
 * @param shared the loopback ports that the directory's commands use, and that pass from host to
 *     host; null if the host is of an earlier release, which passes nothing on
 */
record BrokerHost(
    long pid,
    boolean serving,
    String bootstrapServer,
    String registryUrl,
    @Nullable ListenAddress shared) {
  private static final String SHARED_BROKER = "shared.broker.port";
  private static final String SHARED_REGISTRY = "shared.registry.port";

  /** The same host as the directory's other commands reach it. */
  BrokerHost forGuests() {
    return shared == null
        ? this
        : new BrokerHost(
            pid,
            serving,
            ListenAddress.join(shared.host(), shared.brokerPort()),
            "http://" + ListenAddress.join(shared.host(), shared.registryPort()),
            shared);
  }

  static Optional<BrokerHost> read(Path file) throws IOException {
    Properties saved = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      saved.load(in);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
    return Optional.of(
        new BrokerHost(
            Long.parseLong(saved.getProperty("pid", "0")),
            Boolean.parseBoolean(saved.getProperty("serving")),
            saved.getProperty("bootstrap.servers", ""),
            saved.getProperty("schema.registry.url", ""),
            saved.containsKey(SHARED_BROKER)
                ? new ListenAddress(
                    ListenAddress.LOOPBACK,
                    Integer.parseInt(saved.getProperty(SHARED_BROKER)),
                    Integer.parseInt(saved.getProperty(SHARED_REGISTRY)))
                : null));
  }

  void write(Path file) throws IOException {
    Properties saved = new Properties();
    saved.setProperty("pid", Long.toString(pid));
    saved.setProperty("serving", Boolean.toString(serving));
    saved.setProperty("bootstrap.servers", bootstrapServer);
    saved.setProperty("schema.registry.url", registryUrl);
    if (shared != null) {
      saved.setProperty(SHARED_BROKER, Integer.toString(shared.brokerPort()));
      saved.setProperty(SHARED_REGISTRY, Integer.toString(shared.registryPort()));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    saved.store(bytes, null);
    DurableFiles.replace(file, bytes.toByteArray());
  }
}
