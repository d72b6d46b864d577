package casestream.local;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/**
 * The process that runs the broker of a data directory, and its addresses.
 *
 * @param serving whether it is {@code serve}, which stays up until it is stopped
 */
record BrokerHost(long pid, boolean serving, String bootstrapServer, String registryUrl) {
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
            saved.getProperty("schema.registry.url", "")));
  }

  void write(Path file) throws IOException {
    Properties saved = new Properties();
    saved.setProperty("pid", Long.toString(pid));
    saved.setProperty("serving", Boolean.toString(serving));
    saved.setProperty("bootstrap.servers", bootstrapServer);
    saved.setProperty("schema.registry.url", registryUrl);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    saved.store(bytes, null);
    DurableFiles.replace(file, bytes.toByteArray());
  }
}
