package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** One running spawner.c, which documents the messages. */
final class SpawnerProcess {
  private static final int REQUEST_BYTES = 13 * Long.BYTES;
  private static final int REPLY_BYTES = 5 * Long.BYTES;
  private static final int HEARTBEAT = -1;
  private static final Exit.Cause[] CAUSES = Exit.Cause.values();
  private static final Activity.State[] STATES = Activity.State.values();
  private static final Charset FILE_NAMES =
      Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  private final Process process;
  private final DataInputStream replies;
  private final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES).order(ByteOrder.nativeOrder());

  private volatile Activity activity = Activity.STARTING;

  /** What a request is for. The codes are shared with spawner.c. */
  enum Purpose {
    RUN_PROCESS(0),
    START_RESIDENT(1),
    SERVE_CASE(2),
    STOP(3);

    private final int code;

    Purpose(int code) {
      this.code = code;
    }
  }

  /** Starts it, and waits until it is ready. If it cannot be, the message is the reason. */
  SpawnerProcess(List<String> command) throws IOException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    replies = new DataInputStream(process.getInputStream());
    Exit greeting;
    try {
      greeting = readExit(Cancellation.NEVER);
    } catch (IOException e) {
      close();
      throw new IOException("the process that starts programs ended at once", e);
    }
    if (greeting.cause() == Exit.Cause.NOT_STARTED) {
      close();
      throw new IOException(greeting.message());
    }
  }

  /** If the launch has pipes, this returns when they are open. */
  void send(Launch launch, Purpose purpose) throws IOException {
    activity = Activity.STARTING;
    process.getOutputStream().write(encode(launch, purpose));
    process.getOutputStream().flush();
    if (!launch.pipes().isEmpty()) {
      replies.readFully(reply.array());
    }
  }

  Exit readExit(Cancellation cancellation) throws IOException {
    replies.readFully(reply.array());
    while (reply.getLong(0) == HEARTBEAT) {
      cancellation.check();
      activity =
          new Activity(
              STATES[Math.floorMod(reply.getLong(8), STATES.length)],
              reply.getLong(16),
              reply.getLong(24) * 1000);
      replies.readFully(reply.array());
    }
    long cause = reply.getLong(0);
    long errorBytes = reply.getLong(32);
    // A program that is not confined can write into its parent's pipe.
    if (cause < 0 || cause >= CAUSES.length || errorBytes < 0 || errorBytes > 1 << 20) {
      throw new IOException("the process that starts programs sent no reply");
    }
    byte[] stderr = new byte[(int) errorBytes];
    replies.readFully(stderr);
    return new Exit(
        CAUSES[(int) cause],
        (int) reply.getLong(8),
        reply.getLong(16),
        reply.getLong(24),
        new String(stderr, ISO_8859_1));
  }

  /** From the latest heartbeat. */
  Activity activity() {
    return activity;
  }

  /** Ends the process that it runs, if there is one. */
  void stop() {
    ByteBuffer request = ByteBuffer.allocate(REQUEST_BYTES).order(ByteOrder.nativeOrder());
    request.putLong(REQUEST_BYTES - Long.BYTES, Purpose.STOP.code);
    try {
      process.getOutputStream().write(request.array());
      process.getOutputStream().flush();
    } catch (IOException gone) {
      // The thread that awaits the reply finds that out too.
    }
  }

  /** Ends the spawner, which first kills whatever it runs. */
  void close() {
    // This closes the pipes, which makes the spawner exit.
    process.destroy();
    process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join().destroyForcibly();
  }

  private static byte[] encode(Launch launch, Purpose purpose) {
    Confinement confinement =
        Objects.requireNonNullElse(
            launch.confinement(), new Confinement(launch.folder(), 0, List.of(), List.of()));
    Environment environment = launch.environment();
    StringBuilder text = new StringBuilder(1024);
    text.append(launch.folder()).append('\0');
    text.append(launch.stdin().path()).append('\0');
    text.append(launch.stdout().path()).append('\0');
    text.append(confinement.ownFolder()).append('\0');
    confinement.system().forEach(path -> text.append(path).append('\0'));
    confinement.ownFiles().forEach(path -> text.append(path).append('\0'));
    environment
        .variables()
        .forEach((name, value) -> text.append(name).append('=').append(value).append('\0'));
    environment.unset().forEach(name -> text.append(name).append('\0'));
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
        .putLong(confinement.folderBytes())
        .putLong(confinement.system().size() + confinement.ownFiles().size())
        .putLong(confinement.system().size())
        .putLong(environment.variables().size() + environment.unset().size())
        .putLong(environment.inherited() ? 1 : 0)
        .putLong(launch.pipes().isEmpty() ? 0 : 1)
        .putLong(purpose.code)
        .put(strings)
        .array();
  }
}
