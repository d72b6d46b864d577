package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs processes through one long-lived spawner.c, which documents the messages. */
public final class NativeSpawner implements Spawner {
  private static final int REQUEST_BYTES = 9 * Long.BYTES;
  private static final int REPLY_BYTES = 5 * Long.BYTES;
  private static final Exit.Cause[] CAUSES = Exit.Cause.values();
  private static final Charset FILE_NAMES =
      Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  /** The C files to compile, the one with {@code main} first. */
  public static final List<String> SOURCE_FILES = List.of("spawner.c", "tree.h");

  private final Path binary;
  private final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES).order(ByteOrder.nativeOrder());
  private @Nullable Process process;

  /** Takes the program that was compiled from {@link #SOURCE_FILES}. */
  public NativeSpawner(Path binary) {
    this.binary = binary;
  }

  /** The content of one of {@link #SOURCE_FILES}. */
  public static byte[] source(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(NativeSpawner.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }

  @Override
  public Running start(Launch launch) throws IOException {
    if (process == null) {
      process =
          new ProcessBuilder(binary.toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
    }
    DataInputStream replies = new DataInputStream(process.getInputStream());
    try {
      process.getOutputStream().write(encode(launch));
      process.getOutputStream().flush();
      if (!launch.pipes().isEmpty()) {
        // The heartbeat that says that the pipes are open.
        replies.readFully(reply.array());
      }
    } catch (IOException e) {
      close();
      throw killed(e);
    }
    return cancellation -> await(replies, cancellation);
  }

  private Exit await(DataInputStream replies, Cancellation cancellation) throws IOException {
    boolean answered = false;
    try {
      Exit exit = readExit(replies, cancellation);
      answered = true;
      return exit;
    } catch (IOException e) {
      cancellation.check();
      throw killed(e);
    } finally {
      if (!answered) {
        close();
      }
    }
  }

  private static IOException killed(IOException cause) {
    return new IOException("the process that starts programs was killed", cause);
  }

  /** Ends the spawner, which first kills whatever it runs. The next run starts another. */
  @Override
  public void close() {
    Process ending = process;
    process = null;
    if (ending != null) {
      // This sends SIGTERM and closes the pipes; either makes the spawner exit.
      ending.destroy();
      ending.onExit().completeOnTimeout(ending, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }

  private Exit readExit(DataInputStream in, Cancellation cancellation) throws IOException {
    in.readFully(reply.array());
    while (reply.getLong(0) >= CAUSES.length) {
      cancellation.check();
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
    text.append(launch.stdin().path()).append('\0');
    text.append(launch.stdout().path()).append('\0');
    Environment environment = launch.environment();
    environment
        .variables()
        .forEach((name, value) -> text.append(name).append('=').append(value).append('\0'));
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
        .putLong(environment.variables().size())
        .putLong(environment.inherited() ? 1 : 0)
        .putLong(launch.pipes().isEmpty() ? 0 : 1)
        .put(strings)
        .array();
  }
}
