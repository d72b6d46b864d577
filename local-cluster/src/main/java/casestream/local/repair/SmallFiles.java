package casestream.local.repair;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.Uuid;

/**
 * The formats of Kafka's small text files. Kafka's own readers will not do: they create a missing
 * file, and report a damaged one as a failed disk.
 */
final class SmallFiles {
  static final String IDENTITY = "meta.properties";
  static final String TOPIC_ID = "partition.metadata";
  private static final String RECOVERY_POINTS = "recovery-point-offset-checkpoint";

  private static final Pattern TOPIC_ID_TEXT =
      Pattern.compile("version: 0\\Rtopic_id: ([\\w-]{22})\\R?");
  private static final Pattern CLUSTER_ID = Pattern.compile("(?m)^cluster\\.id=([\\w-]{22})$");
  private static final Pattern IDENTITY_LINE =
      Pattern.compile("(?m)^(version=1|node\\.id=\\d+|(cluster|directory)\\.id=[\\w-]{22})$");
  private static final int IDENTITY_LINES = 4;
  private static final Pattern JSON_OBJECT = Pattern.compile("\\{\"[ -~]+\\d}\\s*");
  private static final Pattern EPOCH_ENTRY = Pattern.compile("\\d+ \\d+");
  private static final Pattern OFFSET_ENTRY = Pattern.compile("[\\w.-]+ \\d+ -?\\d{1,18}");

  private SmallFiles() {}

  /** Sets aside the damaged files of a folder that Kafka, or a later step, writes again. */
  static void setDamagedAside(Path folder, Damage damage) throws IOException {
    for (File entry : Folders.entries(folder)) {
      Path file = entry.toPath();
      if (!isWhole(file)) {
        damage.setAside(file);
        damage.note(file);
      }
    }
  }

  private static boolean isWhole(Path file) throws IOException {
    return switch (file.getFileName().toString()) {
      case IDENTITY -> IDENTITY_LINE.matcher(text(file)).results().count() == IDENTITY_LINES;
      case TOPIC_ID -> TOPIC_ID_TEXT.matcher(text(file)).matches();
      case "quorum-state", Damage.CLEAN_STOP_FILE -> JSON_OBJECT.matcher(text(file)).matches();
      case "leader-epoch-checkpoint" -> isCheckpoint(text(file), EPOCH_ENTRY);
      case RECOVERY_POINTS,
          "replication-offset-checkpoint",
          "log-start-offset-checkpoint",
          "cleaner-offset-checkpoint" ->
          isCheckpoint(text(file), OFFSET_ENTRY);
      default -> true;
    };
  }

  /** A version, a count and that many entries. Kafka leaves one empty until it has an entry. */
  private static boolean isCheckpoint(String text, Pattern entry) {
    List<String> lines = text.lines().toList();
    return text.isEmpty()
        || (text.endsWith("\n")
            && lines.size() >= 2
            && lines.get(0).equals("0")
            && lines.get(1).equals(Integer.toString(lines.size() - 2))
            && lines.stream().skip(2).allMatch(entry.asMatchPredicate()));
  }

  /** The offset up to which each partition was flushed, by the name of its folder. */
  static Map<String, Long> recoveryPoints(Path logs) throws IOException {
    Map<String, Long> points = new HashMap<>();
    for (String line : text(logs.resolve(RECOVERY_POINTS)).lines().skip(2).toList()) {
      String[] words = line.split(" ", -1);
      points.put(words[0] + "-" + words[1], Long.parseLong(words[2]));
    }
    return points;
  }

  static Optional<String> clusterId(Path logs) throws IOException {
    Matcher id = CLUSTER_ID.matcher(text(logs.resolve(IDENTITY)));
    return id.find() ? Optional.of(id.group(1)) : Optional.empty();
  }

  static Optional<Uuid> topicId(Path partition) throws IOException {
    Matcher id = TOPIC_ID_TEXT.matcher(text(partition.resolve(TOPIC_ID)));
    return id.matches() ? Optional.of(Uuid.fromString(id.group(1))) : Optional.empty();
  }

  static void writeTopicId(Path partition, Uuid id) throws IOException {
    Files.writeString(partition.resolve(TOPIC_ID), "version: 0\ntopic_id: " + id, CREATE_NEW, SYNC);
  }

  private static String text(Path file) throws IOException {
    return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
  }
}
