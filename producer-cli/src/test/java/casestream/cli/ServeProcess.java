package casestream.cli;

import casestream.avro.Opened;
import casestream.avro.ResultBatch;
import casestream.avro.TopicOffsets;
import casestream.cli.output.Terminal;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.Offsets;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.TextStore;
import casestream.stream.topics.TopicLayout;
import casestream.stream.topics.TopicScan;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** A real {@code serve} process, and a test's view of its topics. */
final class ServeProcess implements AutoCloseable {
  private static ServeProcess shared;

  final Path folder;
  final String broker;
  final String registry;
  final Connection connection;
  final Listener listener =
      new Terminal(
          InputStream.nullInputStream(),
          OutputStream.nullOutputStream(),
          OutputStream.nullOutputStream(),
          false);
  private final Path userDirectory;
  private CliProcess process;

  ServeProcess(Path folder) throws IOException {
    this.folder = folder;
    userDirectory = folder.resolve("user");
    process = CliProcess.start(folder, "serve --port 0 --registry-port 0").awaitSaying("serving");
    Matcher addresses =
        Pattern.compile("--bootstrap-server (\\S+) --schema-registry (\\S+)")
            .matcher(process.err());
    addresses.find();
    broker = addresses.group(1);
    registry = addresses.group(2);

    connection =
        Connection.external(
            Map.of("bootstrap.servers", broker, "schema.registry.url", registry),
            TopicLayout.AUTOMATIC,
            listener,
            Cancellation.NEVER);
  }

  private ServeProcess(ServeProcess same, Path userDirectory) {
    this.userDirectory = userDirectory;
    folder = same.folder;
    broker = same.broker;
    registry = same.registry;
    connection = same.connection;
    process = same.process;
  }

  /** The same cluster for a user of their own, whose {@code last} run no other test changes. */
  ServeProcess forNewUser() throws IOException {
    return new ServeProcess(this, Files.createTempDirectory(folder, "user"));
  }

  /** Whether a record of this user's latest run lies at these offsets or later. */
  boolean hasRecordOfLastRun(Map<TopicPartition, Long> from) throws IOException {
    List<String> history = DataDirectory.open(userDirectory).history();
    return !history.isEmpty()
        && records(from).stream().anyMatch(record -> isOf(history.get(history.size() - 1), record));
  }

  private static boolean isOf(String run, ConsumerRecord<byte[], byte[]> record) {
    return BatchKey.parse(record.key()).filter(key -> key.run().equals(run)).isPresent();
  }

  /** The one that tests share when they do it no harm. Other tests are using it meanwhile. */
  static synchronized ServeProcess shared() throws IOException {
    if (shared == null) {
      Path target = CliProcess.ROOT.resolve("producer-cli/target");
      shared = new ServeProcess(Files.createTempDirectory(target, "served"));
      Runtime.getRuntime().addShutdownHook(new Thread(shared.process::kill));
    }
    return shared;
  }

  TextStore texts() {
    return new BlobTopic(connection.cluster());
  }

  /** The options that send a command here. */
  List<Object> options() {
    return List.of(
        "--bootstrap-server", broker, "--schema-registry", registry, "--data-dir", userDirectory);
  }

  CommandResult run(Object... args) {
    return InProcess.run(Words.of(args), options());
  }

  CliProcess start(Object... args) throws IOException {
    return CliProcess.start(folder, Words.of(args), options());
  }

  CliProcess worker(String pool, Object... more) throws IOException {
    return start("worker --threads 1 --pool", pool, Words.of(more));
  }

  /** Waits until a pool's partitions are shared among this many workers. */
  void awaitWorkers(String pool, int count) {
    String group = "casestream.pool." + pool;
    CliProcess.until(
        count + " workers",
        () ->
            Pools.workers(connection.cluster(), "", pool).size() == count
                && connection
                    .cluster()
                    .admin()
                    .describeConsumerGroups(List.of(group))
                    .all()
                    .get()
                    .get(group)
                    .members()
                    .stream()
                    .noneMatch(member -> member.assignment().topicPartitions().isEmpty()));
  }

  Map<TopicPartition, Long> ends(List<String> topics) {
    return connection.cluster().offsets(topics, OffsetSpec.latest());
  }

  List<ConsumerRecord<byte[], byte[]>> records(Map<TopicPartition, Long> from) throws IOException {
    List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
    TopicScan.forEach(connection.cluster(), from, records::add);
    return records;
  }

  /** Every stored result of a run, duplicates too. */
  List<ResultBatch> results(String run) throws IOException {
    List<TopicOffsets> starts =
        connection.events().status(run).opened().map(Opened::getStarts).orElse(List.of());
    return records(Offsets.fromStored(connection.cluster(), starts, Topics.results())).stream()
        .filter(record -> isOf(run, record))
        .map(
            record ->
                connection.cluster().codecs().results().decode(record.topic(), record.value()))
        .toList();
  }

  void kill() {
    process.kill();
  }

  void restart() throws IOException {
    String port = broker.substring(broker.indexOf(':') + 1);
    process =
        CliProcess.start(
                folder, "serve --port", port, "--registry-port", URI.create(registry).getPort())
            .awaitSaying("serving");
  }

  @Override
  public void close() throws IOException {
    connection.close();
    process.close();
  }
}
