package casestream.benchmarks;

import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.local.ListenAddress;
import casestream.local.LocalCluster;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.runs.Connection;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RecordSender;
import casestream.stream.topics.TopicLayout;
import casestream.stream.topics.TopicScan;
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
            new LocalCluster(data, terminal, terminal.stopSignal())
                .connect(Access.WORK, ListenAddress.PRIVATE, Map.of(), TopicLayout.AUTOMATIC);
        InputStream in = Files.newInputStream(Path.of(args[0]));
        OutputStream out = Files.newOutputStream(Path.of(args[1]))) {
      Cluster cluster = connection.cluster();
      var start = cluster.offsets(List.of(Topics.BLOBS), OffsetSpec.latest());
      RecordSender sender = new RecordSender(cluster);
      for (byte[] part = in.readNBytes(RECORD_BYTES);
          part.length > 0;
          part = in.readNBytes(RECORD_BYTES)) {
        sender.send(new ProducerRecord<>(Topics.BLOBS, part));
      }
      sender.flush();
      TopicScan.forEach(cluster, start, record -> out.write(record.value()));
    }
    System.exit(0);
  }
}
