package casestream.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs processes through one long-lived spawner.c, which documents the messages. */
final class NativeSpawner implements Spawner {
  private static final int REQUEST_BYTES = 6 * Long.BYTES;
  private static final int REPLY_BYTES = 5 * Long.BYTES;
  private static final Exit.Cause[] CAUSES = Exit.Cause.values();
  private static final Charset FILE_NAMES =
      Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  private final Path binary;
  private final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES).order(ByteOrder.nativeOrder());
  private @Nullable Process process;

  NativeSpawner(Path binary) {
    this.binary = binary;
  }

  @Override
  public Exit run(Launch launch, Runnable checkpoint) throws IOException {
    byte[] request = encode(launch);
    if (process == null) {
      process =
          SearchPath.builder(List.of(binary.toString()))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
    }
    boolean answered = false;
    try {
      process.getOutputStream().write(request);
      process.getOutputStream().flush();
      Exit exit = await(new DataInputStream(process.getInputStream()), checkpoint);
      answered = true;
      return exit;
    } catch (IOException e) {
      checkpoint.run();
      throw new IOException("the process that starts programs was killed", e);
    } finally {
      if (!answered) {
        close();
      }
    }
  }

  /** Ends the spawner, which first kills whatever it runs. The next run starts another. */
  @Override
  public void close() {
    Process ending = process;
    process = null;
    if (ending != null) {
      // This sends SIGTERM and closes the pipes; the spawner takes either as the order to leave.
      ending.destroy();
      ending.onExit().completeOnTimeout(ending, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }

  private Exit await(DataInputStream in, Runnable checkpoint) throws IOException {
    in.readFully(reply.array());
    while (reply.getLong(0) >= CAUSES.length) {
      checkpoint.run();
      in.readFully(reply.array());
    }
    byte[] stderr = new byte[(int) reply.getLong(32)];
    in.readFully(stderr);
    return new Exit(
        CAUSES[(int) reply.getLong(0)],
        (int) reply.getLong(8),
        reply.getLong(16),
        reply.getLong(24),
        new String(stderr, ISO_8859_1));
  }

  private static byte[] encode(Launch launch) {
    StringBuilder text = new StringBuilder(256);
    text.append(launch.folder()).append('\0');
    text.append(launch.stdin()).append('\0');
    text.append(launch.stdout()).append('\0');
    launch.words().forEach(word -> text.append(word).append('\0'));
    byte[] strings = text.toString().getBytes(FILE_NAMES);
    ResourceLimits limits = launch.limits();
    return ByteBuffer.allocate(REQUEST_BYTES + strings.length)
        .order(ByteOrder.nativeOrder())
        .putLong(strings.length)
        .putLong(limits.cpuMicros())
        .putLong(limits.wallMicros())
        .putLong(limits.memoryKib())
        .putLong(limits.outputBytes())
        .putLong((long) limits.stackMib() << 20)
        .put(strings)
        .array();
  }
}
