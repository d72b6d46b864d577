package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.avro.ZhangCases;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Somebody else's client: it writes records to the cases topic, and nothing more. */
record ForeignProducer(ServeProcess served, String pool) {
  /** A run's only batch, which holds one whole file. */
  static CaseBatch batch(String run, String problem, String file, int cases, Object payload) {
    FileSlice slice = new FileSlice(file, 0L, cases, new FileEnd((long) cases, null));
    return new CaseBatch(run, problem, 0L, 1, false, List.of(slice), payload, null);
  }

  static CaseBatch zhang(String run, String file, Long... colours) {
    return batch(run, "aunt-zhang", file, colours.length, new ZhangCases(List.of(colours)));
  }

  byte[] encode(CaseBatch batch) {
    return served.connection.cluster().codecs().cases().encode(Topics.CASES, batch);
  }

  void send(CaseBatch batch) {
    send(0, batch);
  }

  void send(int partition, CaseBatch batch) {
    send(partition, BatchKey.of(batch).orElseThrow().toString(), encode(batch));
  }

  void send(int partition, String key, byte[] value) {
    var record =
        new ProducerRecord<>(
            Topics.CASES, partition, key == null ? null : key.getBytes(UTF_8), value);
    record.headers().add(Topics.POOL_HEADER, pool.getBytes(UTF_8));
    served.connection.cluster().await(served.connection.cluster().send(record), "send");
  }
}
