package casestream.benchmarks;

import casestream.cli.collect.TopicScan;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.local.DataDirectory;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.Outbox;
import casestream.stream.topics.TopicLayout;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Starts the embedded broker, produces a file's bytes, and consumes them into another file. */
public final class BareKafka {
  private static final int RECORD_BYTES = 480_000;

  private BareKafka() {}

  /** Takes the two files. The data directory is in {@code CASESTREAM_DATA_DIR}. */
  public static void main(String[] args) throws IOException {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
    Terminal terminal = new Terminal(System.in, System.out, System.err, false);
    DataDirectory data =
        DataDirectory.open(Path.of(System.getenv().getOrDefault("CASESTREAM_DATA_DIR", "data")));
    try (Connection connection =
            Connection.local(terminal, data, Map.of(), TopicLayout.AUTOMATIC, Access.WORK, null);
        InputStream in = Files.newInputStream(Path.of(args[0]));
        OutputStream out = Files.newOutputStream(Path.of(args[1]))) {
      Cluster cluster = connection.cluster();
      var start = cluster.offsets(List.of(Topics.BLOBS), OffsetSpec.latest());
      Outbox outbox = new Outbox(cluster);
      for (byte[] part = in.readNBytes(RECORD_BYTES);
          part.length > 0;
          part = in.readNBytes(RECORD_BYTES)) {
        outbox.send(new ProducerRecord<>(Topics.BLOBS, part));
      }
      outbox.flush();
      TopicScan.forEach(cluster, start, record -> out.write(record.value()));
    }
    System.exit(0);
  }
}
