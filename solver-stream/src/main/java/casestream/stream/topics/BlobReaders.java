package casestream.stream.topics;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/**
 * Lends the consumers that read a connection's blobs. Opening one takes much longer than reading a
 * blob, so there are only as many as have been in use at once.
 */
final class BlobReaders implements AutoCloseable {
  private final ClientSettings settings;
  private final Deque<Consumer<byte[], byte[]>> idle = new ArrayDeque<>();
  private boolean isClosed;

  BlobReaders(ClientSettings settings) {
    this.settings = settings;
  }

  /** A consumer at this offset, for the caller alone until it is given back. */
  Consumer<byte[], byte[]> borrowAt(TopicPartition partition, long offset) {
    Consumer<byte[], byte[]> reader = takeIdle();
    if (reader == null) {
      ByteArrayDeserializer bytes = new ByteArrayDeserializer();
      reader = new KafkaConsumer<>(settings.blobReader(), bytes, bytes);
    }
    reader.assign(List.of(partition));
    reader.seek(partition, offset);
    return reader;
  }

  /** A consumer that is not {@code isSound} may still hold an error, so it is closed. */
  synchronized void giveBack(Consumer<byte[], byte[]> reader, boolean isSound) {
    if (isSound && !isClosed) {
      idle.push(reader);
    } else {
      reader.close(CloseOptions.timeout(Duration.ZERO));
    }
  }

  private synchronized @Nullable Consumer<byte[], byte[]> takeIdle() {
    return idle.poll();
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    while (!idle.isEmpty()) {
      giveBack(idle.pop(), true);
    }
  }
}
