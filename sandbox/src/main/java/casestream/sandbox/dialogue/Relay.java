package casestream.sandbox.dialogue;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/**
 * Carries what one party writes to the other, in a thread of its own. The reader meets the end of
 * its input only at {@link #endInput}, and the writer a broken pipe only at {@link #close}.
 */
final class Relay implements Closeable {
  private static final int BUFFER_BYTES = 64 << 10;

  private final FileChannel source;
  private final FileChannel sink;
  private final Thread thread;
  private volatile long movedNanos = System.nanoTime();
  private volatile boolean isDrained;

  /** Both pipes must be open at their other ends. */
  Relay(Party writer, Party reader, Runnable whenDrained) throws IOException {
    source = FileChannel.open(writer.launch().stdout().path(), StandardOpenOption.READ);
    try {
      sink = FileChannel.open(reader.launch().stdin().path(), StandardOpenOption.WRITE);
    } catch (IOException e) {
      source.close();
      throw e;
    }
    thread =
        new Thread(
            () -> {
              carry(writer.listener());
              isDrained = true;
              whenDrained.run();
            },
            "dialogue-relay");
    thread.start();
  }

  private void carry(Consumer<ByteBuffer> listener) {
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    boolean hasReader = true;
    try {
      while (source.read(buffer.clear()) >= 0) {
        movedNanos = System.nanoTime();
        listener.accept(buffer.flip().duplicate());
        hasReader = hasReader && deliver(buffer);
        movedNanos = System.nanoTime();
      }
    } catch (IOException closed) {
      // The dialogue has no use for the rest.
    }
  }

  private boolean deliver(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        sink.write(bytes);
      }
      return true;
    } catch (IOException readerLeft) {
      return false;
    }
  }

  /** When it last took or delivered anything, by {@link System#nanoTime}. */
  long movedNanos() {
    return movedNanos;
  }

  /** Whether the writer has closed its output, and all of that has been passed on. */
  boolean isDrained() {
    return isDrained;
  }

  /** Whether the reader has been given the end of its input. */
  boolean hasEndedInput() {
    return !sink.isOpen();
  }

  void endInput() throws IOException {
    sink.close();
  }

  /** After this, the listener is not called again. */
  @Override
  public void close() throws IOException {
    IOUtils.close(source, sink);
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while a dialogue ended");
    }
  }
}
