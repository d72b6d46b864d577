package casestream.pipeline.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.UnfinishedException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One user's private folder: the embedded cluster's data, and what they have run. */
public final class DataDirectory {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private final Path root;

  private DataDirectory(Path root) {
    this.root = root;
  }

  /** Where the data is kept unless the user says otherwise. */
  public static Path defaultPath() {
    String data = System.getenv("XDG_DATA_HOME");
    if (data != null && data.startsWith("/")) {
      return Path.of(data, "casestream");
    }
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return Path.of(home, ".local", "share", "casestream");
  }

  /** Opens the folder, and makes it if it is missing. */
  public static DataDirectory open(Path path) {
    Path root = path.toAbsolutePath().normalize();
    try {
      Files.createDirectories(root);
      // A folder that is already in use for something else keeps its mode.
      try (Stream<Path> entries = Files.list(root)) {
        if (entries.findAny().isEmpty()) {
          Files.setPosixFilePermissions(root, OWNER_ONLY);
        }
      }
    } catch (IOException e) {
      throw new UnfinishedException(
          "cannot use the data directory " + root + ": " + IoErrors.reason(e));
    }
    return new DataDirectory(root);
  }

  public Path root() {
    return root;
  }

  public Path lockFile() {
    return root.resolve("lock");
  }

  public Path hostFile() {
    return root.resolve("holder.properties");
  }

  public Path brokerLogs() {
    return root.resolve("kafka");
  }

  /** Where the broker's damaged files are kept, once they have been replaced. */
  public Path damagedFolder() {
    return root.resolve("damaged");
  }

  /** Exists while the recovery from a crash of the broker is unfinished. */
  public Path recoveryFile() {
    return root.resolve("recovering");
  }

  public Path schemasFile() {
    return root.resolve("schemas.json");
  }

  /** Where batches that arrive out of order wait when they outgrow memory. */
  public Path spillFolder() {
    return root.resolve("spill");
  }

  /** Compiled programs, by content. */
  public Path buildsFolder() throws IOException {
    return privateFolder("builds");
  }

  /** The folder of the {@code ResultCache}. */
  public Path resultsFolder() throws IOException {
    return privateFolder("results");
  }

  /** An empty file for each program that this user has named, under its hash. */
  public Path programsFolder() throws IOException {
    return privateFolder("programs");
  }

  /** The words of each {@code judge} command that has not ended, under the id of its run. */
  public Path commandsFolder() throws IOException {
    return privateFolder("commands");
  }

  /** What these hold decides what is run, so nobody else may write to them. */
  private Path privateFolder(String name) throws IOException {
    return Files.setPosixFilePermissions(Files.createDirectories(root.resolve(name)), OWNER_ONLY);
  }

  /** Records a run as this user's latest, and the folder in which it was started. */
  public void remember(String run, String folder) throws IOException {
    // A file of its own, because earlier releases take each line of the history for an id.
    Files.writeString(root.resolve("folders"), run + " " + folder + "\0", CREATE, APPEND);
    Files.writeString(root.resolve("history"), run + "\n", CREATE, APPEND);
  }

  /** The runs that this user started, on any cluster, oldest first. */
  public List<String> history() throws IOException {
    Path file = root.resolve("history");
    if (!Files.exists(file)) {
      return List.of();
    }
    // A power cut can leave NULs in place of a line, and the next id then follows them directly.
    return new String(Files.readAllBytes(file), UTF_8)
        .replace('\0', '\n')
        .lines()
        .filter(run -> !run.isEmpty())
        .toList();
  }

  /** The folder in which each run was started, by id. Runs of earlier releases have none. */
  public Map<String, String> startFolders() throws IOException {
    Path file = root.resolve("folders");
    Map<String, String> folders = new HashMap<>();
    if (Files.exists(file)) {
      // A folder's name may hold a line feed, but no NUL.
      for (String entry : new String(Files.readAllBytes(file), UTF_8).split("\0", -1)) {
        String[] runAndFolder = entry.split(" ", 2);
        if (runAndFolder.length == 2) {
          folders.put(runAndFolder[0], runAndFolder[1]);
        }
      }
    }
    return folders;
  }

  /** The size of the embedded broker's records. */
  public long storedBytes() {
    return recordBytes(brokerLogs().toFile());
  }

  /** Uses {@link File}, which does not throw when the broker deletes a segment meanwhile. */
  private static long recordBytes(File file) {
    File[] children = file.listFiles();
    if (children == null) {
      // Index files are left out: they are sparse, and tiny beside the records.
      return file.getName().contains(".log") ? file.length() : 0;
    }
    return Stream.of(children).mapToLong(DataDirectory::recordBytes).sum();
  }
}
