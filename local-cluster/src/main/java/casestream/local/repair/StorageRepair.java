package casestream.local.repair;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.server.common.ApiMessageAndVersion;

/** Checks the broker's files before each start, and repairs those that a power cut has damaged. */
public final class StorageRepair {
  private final DataDirectory directory;
  private final Path logs;
  private final int node;
  private final Damage damage;

  /** What the folder must be formatted with, since it has no metadata log, or has none any more. */
  public record Bootstrap(String clusterId, List<ApiMessageAndVersion> records) {
    /** For a broker without topics. */
    public static Bootstrap empty() {
      return new Bootstrap(Uuid.randomUuid().toString(), List.of());
    }
  }

  private StorageRepair(DataDirectory directory, int node) {
    this.directory = directory;
    this.node = node;
    logs = directory.brokerLogs();
    damage = new Damage(directory);
  }

  /**
   * Warns once if it repaired anything, and throws if it cannot. The caller must hold the data
   * directory's lock.
   */
  public static Optional<Bootstrap> run(DataDirectory directory, int node, Listener listener)
      throws IOException {
    if (Folders.entries(directory.brokerLogs()).isEmpty()) {
      return Optional.of(Bootstrap.empty());
    }
    StorageRepair repair = new StorageRepair(directory, node);
    Optional<Bootstrap> bootstrap = repair.repair();
    repair.damage.summary().ifPresent(listener::warning);
    return bootstrap;
  }

  /** What the user can do about files that cannot be repaired. */
  public static String wayOn(Path logs) {
    Path aside = logs.resolveSibling(logs.getFileName() + ".old");
    for (int n = 2; Files.exists(aside); n++) {
      aside = logs.resolveSibling(logs.getFileName() + ".old" + n);
    }
    return "this sets the stored runs aside, so that you can go on: mv %s %s"
        .formatted(Printable.shellWord(logs), Printable.shellWord(aside));
  }

  private Optional<Bootstrap> repair() throws IOException {
    SmallFiles.setDamagedAside(logs, damage);
    for (File folder : Folders.entries(logs)) {
      SmallFiles.setDamagedAside(folder.toPath(), damage);
    }
    MetadataLog metadata = MetadataLog.read(logs);
    StoredTopics topics = StoredTopics.identify(logs, metadata, damage);
    Path cleanStop = logs.resolve(Damage.CLEAN_STOP_FILE);
    Map<String, Long> flushed = SmallFiles.recoveryPoints(logs);
    boolean stoppedCleanly = Files.exists(cleanStop);
    for (PartitionLog log : topics.partitions()) {
      log.repair(
          flushed.getOrDefault(log.folder().getFileName().toString(), 0L), stoppedCleanly, damage);
    }
    Optional<Bootstrap> bootstrap = replaceIfDamaged(metadata, topics);
    if (!Files.exists(cleanStop)) {
      OffsetPadding.request(directory, damage.lostRecords());
    }
    return bootstrap;
  }

  private Optional<Bootstrap> replaceIfDamaged(MetadataLog metadata, StoredTopics topics)
      throws IOException {
    Path identity = logs.resolve(SmallFiles.IDENTITY);
    Path folder = logs.resolve(MetadataLog.FOLDER);
    Optional<String> clusterId = SmallFiles.clusterId(logs);
    if (clusterId.isEmpty()) {
      // The metadata log places each partition in the directory whose id this file held.
      damage.note(identity);
    } else if (!metadata.damagedFiles().isEmpty()) {
      for (Path file : metadata.damagedFiles()) {
        damage.note(file);
      }
    } else if (!topics.areCoveredByMetadata()) {
      damage.note(folder);
    } else {
      return Optional.empty();
    }
    // In this order, so that a start which is cut short here is repeated from the first branch.
    damage.setAside(identity);
    for (File file : Folders.entries(folder)) {
      damage.setAside(file.toPath());
    }
    return Optional.of(
        new Bootstrap(
            clusterId.orElseGet(() -> Uuid.randomUuid().toString()), topics.asRecords(node)));
  }
}
