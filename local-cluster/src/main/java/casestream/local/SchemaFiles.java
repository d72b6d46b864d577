package casestream.local;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.messages.UnfinishedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps a data directory's schemas.json and a copy of it, and restores either from the other.
 * Stored records name their schemas only by id, so ids are never guessed and never used again.
 */
final class SchemaFiles {
  /**
   * An earlier release adds schemas without updating the copy. Skipping far more ids than it can
   * have used makes its records unreadable, where they would else be read with another schema.
   */
  private static final int IDS_SKIPPED_AFTER_A_REPAIR = 1000;

  private final Path file;
  private final Path copy;

  SchemaFiles(Path file) {
    this.file = file;
    this.copy = file.resolveSibling(file.getFileName() + ".copy");
  }

  /** Reads the schemas, and leaves both files whole and equal. */
  SavedSchemas load() throws IOException {
    Optional<SavedSchemas> main = read(file);
    Optional<SavedSchemas> spare = read(copy);
    if (main.isEmpty() && spare.isEmpty()) {
      requireNoRecords();
    }
    SavedSchemas schemas;
    if (main.isEmpty()) {
      schemas = spare.map(s -> s.retiring(IDS_SKIPPED_AFTER_A_REPAIR)).orElse(SavedSchemas.NONE);
      setAside(file);
    } else {
      // A power cut can undo the renaming that put the newest content in place.
      schemas = spare.filter(s -> s.continues(main.get())).orElse(main.get());
    }
    if (spare.isEmpty()) {
      setAside(copy);
    }
    if (!schemas.equals(main.orElse(SavedSchemas.NONE))) {
      DurableFiles.replace(file, schemas.bytes());
    }
    if (!schemas.equals(spare.orElse(SavedSchemas.NONE))) {
      DurableFiles.replace(copy, schemas.bytes());
    }
    return schemas;
  }

  /** The copy goes first, so that it holds every id that has been handed out. */
  void save(SavedSchemas schemas) throws IOException {
    byte[] bytes = schemas.bytes();
    DurableFiles.replace(copy, bytes);
    DurableFiles.replace(file, bytes);
  }

  private static Optional<SavedSchemas> read(Path path) throws IOException {
    return Files.exists(path) ? SavedSchemas.parse(Files.readAllBytes(path)) : Optional.empty();
  }

  private void requireNoRecords() throws IOException {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    Path logs = DataDirectory.open(folder).brokerLogs();
    if (hasRecords(logs)) {
      throw new UnfinishedException(
          ("%s is %s, there is no whole copy of it, and the stored runs cannot be read without it."
                  + " Put it back from a backup, or set the stored runs aside and start anew: mv %s %s")
              .formatted(
                  file,
                  Files.exists(file) ? "damaged" : "missing",
                  Printable.shellWord(logs),
                  Printable.shellWord(unusedName(logs, ".old"))));
    }
  }

  /** Kafka's own topics begin with two underscores, and use no schema of ours. */
  private static boolean hasRecords(Path logs) throws IOException {
    if (!Files.isDirectory(logs)) {
      return false;
    }
    try (Stream<Path> segments =
        Files.find(
            logs, 2, (path, facts) -> path.toString().endsWith(".log") && facts.size() > 0)) {
      return segments.anyMatch(segment -> !logs.relativize(segment).toString().startsWith("__"));
    }
  }

  private static void setAside(Path damaged) throws IOException {
    if (Files.exists(damaged)) {
      Files.move(damaged, unusedName(damaged, ".damaged"));
    }
  }

  private static Path unusedName(Path path, String suffix) {
    Path name = path.resolveSibling(path.getFileName() + suffix);
    for (int number = 2; Files.exists(name); number++) {
      name = path.resolveSibling(path.getFileName() + suffix + number);
    }
    return name;
  }
}
