package casestream.local.repair;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.cli.output.Terminal;
import casestream.local.repair.StorageRepair.Bootstrap;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.UnfinishedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.common.metadata.PartitionRecord;
import org.apache.kafka.common.metadata.ProducerIdsRecord;
import org.apache.kafka.common.metadata.TopicRecord;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.server.common.ApiMessageAndVersion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages the files that a real broker left in the frozen data directory. No broker runs. */
class StorageRepairTest {
  private static final String FIRST = "00000000000000000000";
  private static final String METADATA = "__cluster_metadata-0/";
  private static final String METADATA_LOG = METADATA + FIRST + ".log";
  private static final String SNAPSHOT = METADATA + FIRST + "-0000000000.checkpoint";
  private static final String RUNS = "casestream.runs-0/";
  private static final String RUNS_LOG = RUNS + FIRST + ".log";

  @TempDir Path temp;
  private DataDirectory directory;
  private Path logs;
  private String said = "";

  /** How a power cut leaves a file. */
  enum Harm {
    EMPTY,
    ZEROS,
    CUT,
    ZERO_TAIL;

    byte[] of(byte[] whole) {
      return switch (this) {
        case EMPTY -> new byte[0];
        case ZEROS -> new byte[Math.max(8, whole.length)];
        case CUT -> Arrays.copyOf(whole, whole.length - 3);
        case ZERO_TAIL -> Arrays.copyOf(Arrays.copyOf(whole, whole.length - 20), whole.length);
      };
    }
  }

  @BeforeEach
  void unpack() throws Exception {
    Path archive = Path.of(getClass().getResource("/frozen/data-0.1.tar.gz").toURI());
    assertThat(new ProcessBuilder("tar", "-xzf", archive + "", "-C", temp + "").start().waitFor())
        .isZero();
    directory = DataDirectory.open(temp.resolve("data"));
    logs = directory.brokerLogs();
  }

  private Optional<Bootstrap> repair() throws IOException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Optional<Bootstrap> bootstrap =
        StorageRepair.run(
            directory,
            1,
            new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false));
    said = err.toString(StandardCharsets.UTF_8);
    return bootstrap;
  }

  private byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(logs.resolve(name));
  }

  private byte[] harm(String name, Harm harm) throws IOException {
    return replace(name, harm.of(bytes(name)));
  }

  private byte[] replace(String name, byte[] content) throws IOException {
    // A snapshot is read-only.
    Files.deleteIfExists(logs.resolve(name));
    Files.write(logs.resolve(name), content);
    return content;
  }

  private Path kept(String name) {
    return Folders.entries(directory.damagedFolder()).get(0).toPath().resolve(name);
  }

  private List<RecordBatch> batches(String name) throws IOException {
    List<RecordBatch> batches = new ArrayList<>();
    new Segment(logs.resolve(name)).read(0, batches::add);
    return batches;
  }

  private int sizeOfFirst(int count, String name) throws IOException {
    return batches(name).stream().limit(count).mapToInt(RecordBatch::sizeInBytes).sum();
  }

  private Map<Path, String> timesAndSizes() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(logs)) {
      all.forEach(p -> files.put(p, p.toFile().lastModified() + " " + p.toFile().length()));
    }
    return files;
  }

  private static <T> List<T> records(Bootstrap bootstrap, Class<T> kind) {
    return bootstrap.records().stream()
        .map(ApiMessageAndVersion::message)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void wholeFilesAreLeftAloneWithoutAWord(boolean stoppedCleanly) throws IOException {
    if (!stoppedCleanly) {
      Files.delete(logs.resolve(".kafka_cleanshutdown"));
    }
    Map<Path, String> before = timesAndSizes();

    assertThat(repair()).isEmpty();

    assertThat(said).isEmpty();
    assertThat(timesAndSizes()).isEqualTo(before);
    assertThat(Files.exists(directory.recoveryFile())).isEqualTo(!stoppedCleanly);
  }

  @ParameterizedTest
  @CsvSource({
    ".kafka_cleanshutdown, EMPTY",
    ".kafka_cleanshutdown, ZEROS",
    "cleaner-offset-checkpoint, ZEROS",
    "log-start-offset-checkpoint, ZEROS",
    "recovery-point-offset-checkpoint, ZEROS",
    "recovery-point-offset-checkpoint, CUT",
    "replication-offset-checkpoint, ZEROS",
    "replication-offset-checkpoint, ZERO_TAIL",
    METADATA + "quorum-state, EMPTY",
    METADATA + "quorum-state, ZEROS",
    METADATA + "quorum-state, CUT",
    METADATA + "partition.metadata, EMPTY",
    METADATA + "partition.metadata, ZEROS",
    METADATA + "leader-epoch-checkpoint, ZEROS",
    RUNS + "leader-epoch-checkpoint, ZEROS",
    RUNS + "leader-epoch-checkpoint, CUT"
  })
  void aFileThatKafkaWritesAgainIsSetAside(String name, Harm harm) throws IOException {
    byte[] damaged = harm(name, harm);

    assertThat(repair()).isEmpty();

    assertThat(said).hasLineCount(1).contains(name).doesNotContain("lost");
    assertThat(logs.resolve(name)).doesNotExist();
    assertThat(kept(name)).hasBinaryContent(damaged);
    repair();
    assertThat(said).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"EMPTY", "ZEROS", "CUT"})
  void aPartitionGetsItsTopicsIdBack(Harm harm) throws IOException {
    String name = RUNS + "partition.metadata";
    byte[] whole = bytes(name);
    harm(name, harm);

    assertThat(repair()).isEmpty();

    assertThat(said).hasLineCount(1).contains(name);
    assertThat(logs.resolve(name)).hasBinaryContent(whole);
  }

  @Test
  void withoutMetadataTheIdComesFromAnotherPartition() throws IOException {
    String name = "casestream.cases-0/partition.metadata";
    byte[] whole = bytes(name);
    harm(name, Harm.ZEROS);
    harm(METADATA_LOG, Harm.ZEROS);

    assertThat(repair()).isPresent();

    assertThat(logs.resolve(name)).hasBinaryContent(whole);
  }

  @Test
  void anIdThatIsLostEverywhereIsRefusedEachTimeWithAWayOn() throws IOException {
    byte[] runs = bytes(RUNS_LOG);
    harm(RUNS + "partition.metadata", Harm.EMPTY);
    harm(METADATA_LOG, Harm.EMPTY);
    Files.createDirectory(logs.resolveSibling("kafka.old"));

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(this::repair)
          .isInstanceOf(UnfinishedException.class)
          .hasMessageContaining(RUNS + "partition.metadata")
          .hasMessageEndingWith("mv %s %s.old2", logs, logs);
    }
    assertThat(logs.resolve(RUNS_LOG)).hasBinaryContent(runs);
  }

  @ParameterizedTest
  @CsvSource({
    "meta.properties, EMPTY",
    "meta.properties, ZEROS",
    "meta.properties, CUT",
    SNAPSHOT + ", EMPTY",
    SNAPSHOT + ", ZEROS",
    SNAPSHOT + ", CUT",
    METADATA_LOG + ", EMPTY",
    METADATA_LOG + ", ZEROS",
    METADATA_LOG + ", CUT",
    METADATA_LOG + ", ZERO_TAIL"
  })
  void newMetadataHasEveryTopicUnderItsOldId(String name, Harm harm) throws IOException {
    var ids = MetadataLog.read(logs).topicIds();
    byte[] damaged = harm(name, harm);

    Bootstrap bootstrap = repair().orElseThrow();

    assertThat(said).hasLineCount(1).contains(name.split("/", -1)[0]).doesNotContain("lost");
    assertThat(kept(name)).hasBinaryContent(damaged);
    assertThat(records(bootstrap, TopicRecord.class))
        .hasSize(9)
        .allMatch(topic -> topic.topicId().equals(ids.get(topic.name())));
    assertThat(records(bootstrap, PartitionRecord.class)).hasSize(16);
    // As if the start had been cut short before it could format.
    assertThat(records(repair().orElseThrow(), TopicRecord.class))
        .isEqualTo(records(bootstrap, TopicRecord.class));
  }

  /** The log then looks whole. Its three cuts precede the topics, and a later start or two. */
  @ParameterizedTest
  @ValueSource(ints = {10, 40, 60})
  void metadataThatEndsBeforeTheRecordsIsReplacedByALaterOne(int percent) throws IOException {
    int size = sizeOfFirst(batches(METADATA_LOG).size() * percent / 100, METADATA_LOG);
    replace(METADATA_LOG, Arrays.copyOf(bytes(METADATA_LOG), size));
    RecordBatch newest = batches(RUNS_LOG).get(batches(RUNS_LOG).size() - 1);

    Bootstrap bootstrap = repair().orElseThrow();

    assertThat(records(bootstrap, PartitionRecord.class))
        .hasSize(16)
        .allMatch(partition -> partition.leaderEpoch() > newest.partitionLeaderEpoch());
    assertThat(records(bootstrap, ProducerIdsRecord.class).get(0).nextProducerId())
        .isGreaterThan(newest.producerId());
  }

  @ParameterizedTest
  @CsvSource({"CUT, true", "CUT, false", "ZERO_TAIL, true", "ZERO_TAIL, false"})
  void aDamagedTailIsCutOffAndKept(Harm harm, boolean stoppedCleanly) throws IOException {
    int whole = sizeOfFirst(batches(RUNS_LOG).size() - 1, RUNS_LOG);
    byte[] damaged = harm(RUNS_LOG, harm);
    if (!stoppedCleanly) {
      Files.delete(logs.resolve(".kafka_cleanshutdown"));
    }

    assertThat(repair()).isEmpty();

    assertThat(said).hasLineCount(1).contains(RUNS_LOG, "records were lost");
    assertThat(logs.resolve(RUNS_LOG)).hasBinaryContent(Arrays.copyOf(damaged, whole));
    assertThat(kept(RUNS_LOG + ".from-" + whole))
        .hasBinaryContent(Arrays.copyOfRange(damaged, whole, damaged.length));
    assertThat(logs.resolve(".kafka_cleanshutdown")).doesNotExist();
  }

  @Test
  void anEmptiedLogIsReportedAsALoss() throws IOException {
    harm(RUNS_LOG, Harm.EMPTY);

    repair();

    assertThat(said).contains(RUNS_LOG, "records were lost");
  }

  @Test
  void aSegmentThatFollowsADamagedOneStays() throws IOException {
    byte[] whole = bytes(RUNS_LOG);
    int two = sizeOfFirst(2, RUNS_LOG);
    int one = sizeOfFirst(1, RUNS_LOG);
    String next = RUNS + "%020d.log".formatted(batches(RUNS_LOG).get(2).baseOffset());
    byte[] later = replace(next, Arrays.copyOfRange(whole, two, whole.length));
    replace(RUNS_LOG, Harm.ZERO_TAIL.of(Arrays.copyOf(whole, two)));
    harm("recovery-point-offset-checkpoint", Harm.EMPTY);
    Files.delete(logs.resolve(".kafka_cleanshutdown"));

    repair();

    assertThat(logs.resolve(RUNS_LOG)).hasSize(one);
    assertThat(logs.resolve(next)).hasBinaryContent(later);
  }

  @Test
  void anEmptySegmentIsRemovedOnlyIfAGapPrecedesIt() throws IOException {
    List<RecordBatch> batches = batches(RUNS_LOG);
    String next = RUNS + "%020d.log".formatted(batches.get(batches.size() - 1).nextOffset());
    replace(next, new byte[0]);
    repair();
    assertThat(logs.resolve(next)).exists();

    harm(RUNS_LOG, Harm.CUT);
    repair();

    assertThat(logs.resolve(next)).doesNotExist();
  }

  @Test
  void aZeroFilledIndexIsDeletedAndCostsNoRecord() throws IOException {
    byte[] whole = bytes(RUNS_LOG);
    Path index = Files.write(logs.resolve(RUNS + FIRST + ".index"), new byte[64], APPEND);

    repair();

    assertThat(said).contains(".index").doesNotContain("lost");
    assertThat(index).doesNotExist();
    assertThat(logs.resolve(RUNS_LOG)).hasBinaryContent(whole);
  }
}
