package casestream.local.repair;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Quantities;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The damaged files that one start has found, and the folder in which it keeps them. */
final class Damage {
  static final String CLEAN_STOP_FILE = ".kafka_cleanshutdown";
  static final String LOSS_ADVICE =
      "the newest records were lost, so check the latest runs with 'casestream runs'";
  private static final int MOST_NAMED = 3;
  private static final DateTimeFormatter FOLDER_NAME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss.SSS").withZone(ZoneId.systemDefault());

  private final DataDirectory directory;
  private final Set<Path> files = new LinkedHashSet<>();
  private boolean lostRecords;
  private @Nullable Path aside;

  Damage(DataDirectory directory) {
    this.directory = directory;
  }

  /** Call it before a file is changed: it has Kafka check its logs too, even if we are killed. */
  void note(Path file) throws IOException {
    Files.deleteIfExists(directory.brokerLogs().resolve(CLEAN_STOP_FILE));
    files.add(directory.brokerLogs().relativize(file));
  }

  void noteLostRecords(Path segment) throws IOException {
    note(segment);
    lostRecords = true;
  }

  /** Moves a file out of Kafka's sight, if it exists. */
  void setAside(Path file) throws IOException {
    if (Files.exists(file)) {
      Files.move(file, placeFor(file));
    }
  }

  /** Shortens a file, once what follows {@code length} is safe on the disk. */
  void setTailAside(Path file, long length) throws IOException {
    Path tail = placeFor(file.resolveSibling(file.getFileName() + ".from-" + length));
    try (FileChannel from = FileChannel.open(file, READ, WRITE);
        FileChannel to = FileChannel.open(tail, CREATE_NEW, WRITE)) {
      Channels.newInputStream(from.position(length)).transferTo(Channels.newOutputStream(to));
      to.force(true);
      from.truncate(length);
    }
  }

  private Path placeFor(Path file) throws IOException {
    if (aside == null) {
      aside = directory.damagedFolder().resolve(FOLDER_NAME.format(Instant.now()));
    }
    Path place = aside.resolve(directory.brokerLogs().relativize(file));
    Files.createDirectories(place.getParent());
    return place;
  }

  boolean lostRecords() {
    return lostRecords;
  }

  /** One line for the user, if anything was damaged. */
  Optional<String> summary() {
    if (files.isEmpty()) {
      return Optional.empty();
    }
    String names =
        files.stream().limit(MOST_NAMED).map(Path::toString).collect(Collectors.joining(", "));
    if (files.size() > MOST_NAMED) {
      names += " and " + Quantities.count(files.size() - MOST_NAMED, "other file");
    }
    return Optional.of(
        "repaired damage in %s (%s)%s%s"
            .formatted(
                directory.brokerLogs(),
                names,
                aside == null ? "" : "; what was damaged is kept in " + aside,
                lostRecords ? "; " + LOSS_ADVICE : ""));
  }
}
