package casestream.stream.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.BlobPart;
import casestream.avro.BlobRef;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SerializationException;

/** Keeps long texts on the blobs topic, in parts that each fit a record. */
public final class BlobTopic implements TextStore {
  /** Under half of a 1 MiB heap region, above which some collectors treat an array as huge. */
  private static final int PART_BYTES = 480 << 10;

  private final Cluster cluster;

  /** Safe to share between threads. */
  public BlobTopic(Cluster cluster) {
    this.cluster = cluster;
  }

  @Override
  public BlobRef putBlob(String run, InputStream content) throws IOException {
    byte[] key = (run + "/" + UUID.randomUUID()).getBytes(UTF_8);
    MessageDigest digest = DigestUtils.getSha256Digest();
    byte[] data = content.readNBytes(PART_BYTES);
    digest.update(data);
    long size = data.length;
    RecordMetadata first = cluster.await(cluster.send(part(key, 0, data)), "store a long text");
    RecordSender sender = new RecordSender(cluster);
    int parts = 1;
    for (data = content.readNBytes(PART_BYTES);
        data.length > 0;
        data = content.readNBytes(PART_BYTES)) {
      digest.update(data);
      size += data.length;
      sender.send(part(key, parts++, data));
    }
    sender.flush();
    return new BlobRef(
        first.partition(), first.offset(), parts, size, HexFormat.of().formatHex(digest.digest()));
  }

  private ProducerRecord<byte[], byte[]> part(byte[] key, int index, byte[] data) {
    int partitions = cluster.describe(Topics.BLOBS).partitions().size();
    BlobPart part = new BlobPart(index, ByteBuffer.wrap(data));
    return new ProducerRecord<>(
        Topics.BLOBS,
        Math.floorMod(Arrays.hashCode(key), partitions),
        key,
        cluster.codecs().parts().encode(Topics.BLOBS, part));
  }

  @Override
  public void copyBlob(BlobRef blob, OutputStream out) throws IOException {
    TopicPartition partition = new TopicPartition(Topics.BLOBS, blob.getPartition());
    if (!cluster.partitions(List.of(Topics.BLOBS)).contains(partition)
        || blob.getFirstOffset() < 0
        || blob.getSize() > MAX_BYTES) {
      throw damaged(blob);
    }
    Right.READ.requireOn(List.of(Topics.BLOBS), cluster);
    Assembly assembly = new Assembly(blob, out);
    Consumer<byte[], byte[]> reader =
        cluster.blobReaders().borrowAt(partition, blob.getFirstOffset());
    try {
      readParts(reader, partition, assembly);
    } catch (OffsetOutOfRangeException | SerializationException e) {
      throw damaged(blob);
    } finally {
      cluster.blobReaders().giveBack(reader, assembly.isComplete());
    }
    if (!HexFormat.of().formatHex(assembly.digest.digest()).contentEquals(blob.getSha256())) {
      throw damaged(blob);
    }
  }

  private void readParts(
      Consumer<byte[], byte[]> reader, TopicPartition partition, Assembly assembly)
      throws IOException {
    long end = Long.MAX_VALUE;
    while (!assembly.isComplete() && reader.position(partition) < end) {
      cluster.cancellation().check();
      int partsBefore = assembly.parts;
      for (ConsumerRecord<byte[], byte[]> record : reader.poll(Duration.ofMillis(200))) {
        assembly.add(record);
      }
      if (assembly.parts == partsBefore && end == Long.MAX_VALUE) {
        // A reference is written after its parts, so they all lie before the present end.
        end =
            cluster.offsets(List.of(Topics.BLOBS), OffsetSpec.latest()).getOrDefault(partition, 0L);
      }
    }
  }

  /** Picks one blob's parts from among those of other writers. */
  private final class Assembly {
    private final BlobRef blob;
    private final OutputStream out;
    private final MessageDigest digest = DigestUtils.getSha256Digest();
    private byte[] key = {};
    private int parts;
    private long size;

    Assembly(BlobRef blob, OutputStream out) {
      this.blob = blob;
      this.out = out;
    }

    boolean isComplete() {
      return parts >= blob.getParts();
    }

    void add(ConsumerRecord<byte[], byte[]> record) throws IOException {
      if (record.offset() == blob.getFirstOffset()) {
        key = record.key();
      }
      if (isComplete() || !Arrays.equals(key, record.key())) {
        return;
      }
      BlobPart part = cluster.codecs().parts().decode(Topics.BLOBS, record.value());
      if (part.getIndex() == parts) {
        byte[] data = TextStore.bytesOf(part.getData());
        size += data.length;
        if (size > blob.getSize()) {
          throw damaged(blob);
        }
        digest.update(data);
        out.write(data);
        parts++;
      }
    }
  }

  private static IOException damaged(BlobRef blob) {
    return new IOException(
        "the text at offset %d of %s is missing or damaged"
            .formatted(blob.getFirstOffset(), Topics.BLOBS));
  }
}
