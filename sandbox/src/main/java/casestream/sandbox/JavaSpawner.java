package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs processes with the JDK and {@code /bin/sh} alone: compilers that are not confined, and
 * programs where the native spawner cannot be built. It is slower, and sees memory only in samples.
 */
public final class JavaSpawner implements Spawner {
  private static final int TICK_MILLIS = 20;
  private static final int SIGNAL_BASE = 128;
  private static final int SIGINT = 2;
  private static final int SIGXFSZ = 25;
  private static final int LAST_SIGNAL = 31;
  private static final Optional<Path> SETSID = SearchPath.find("setsid");
  private static final Pattern TIME = Pattern.compile("(\\d+)m\\s*(\\d+)[.,](\\d+)s");

  /**
   * The background job waits for the end of our pipe, which also comes if the JVM is killed, and
   * then kills the shell's own group; without setsid there is no such group and nothing is killed.
   * The empty line on stdout says that the process has opened its descriptors.
   */
  private static final String WRAPPER =
      """
      trap '' INT
      exec 3<&0 4>&2 2>/dev/null
      (read -r line <&3; kill -s KILL -- -$$) >/dev/null 4>&- &
      ulimit -c 0
      ulimit -S -s "$1" || ulimit -S -s "$(ulimit -H -s)"
      ulimit -S -f "$2"
      in=$3 out=$4
      shift 4
      (exec 5>&1 2>&4 <"$in" >>"$out"; echo >&5; exec "$@" 3<&- 4>&- 5>&-)
      status=$?
      times
      exit $status
      """;

  @Override
  public Optional<String> obstacleToConfining() {
    return Optional.of(
        SearchPath.ON_LINUX
            ? "the sandbox is part of the native spawner, which needs a C compiler"
            : "the sandbox needs Linux");
  }

  @Override
  public Running start(Launch launch) throws IOException {
    if (launch.confinement() != null) {
      throw new IOException(obstacleToConfining().orElseThrow());
    }
    if (!SearchPath.isRunnable(launch.folder().resolve(launch.words().get(0)))
        || !Files.exists(launch.stdin().path())) {
      return cancellation -> new Exit(Exit.Cause.NOT_STARTED, 0, 0, 0, "No such file or directory");
    }
    if (launch.stdout() instanceof Descriptor.RegularFile file) {
      // Emptied here, or an earlier run's output could be measured before the shell gets to it.
      Files.write(file.path(), new byte[0]);
    }
    ProcessBuilder builder = new ProcessBuilder(wrap(launch)).directory(launch.folder().toFile());
    if (!launch.environment().inherited()) {
      builder.environment().clear();
    }
    builder.environment().keySet().removeAll(launch.environment().unset());
    builder.environment().putAll(launch.environment().variables());
    Process shell = builder.start();
    if (!launch.pipes().isEmpty()) {
      // Waits for the wrapper's empty line, or for its end.
      shell.getInputStream().readNBytes(1);
    }
    SampledTree tree = new SampledTree(shell.toHandle(), launch.limits());
    return new Running() {
      @Override
      public Exit await(Cancellation cancellation) throws IOException {
        return JavaSpawner.this.await(shell, tree, launch, cancellation);
      }

      @Override
      public Activity activity() {
        return tree.activity();
      }

      @Override
      public void stop() {
        tree.stop();
      }
    };
  }

  private Exit await(Process shell, SampledTree tree, Launch launch, Cancellation cancellation)
      throws IOException {
    StderrDrain stderr = StderrDrain.start(shell.getErrorStream());
    try {
      Exit.Cause cause;
      try {
        cause = watch(shell, tree, launch, cancellation);
      } finally {
        tree.kill();
        shell.getOutputStream().close();
      }
      int status = shell.waitFor();
      long cpuMicros = tree.cpuMicros();
      if (cause == null) {
        String times = new String(shell.getInputStream().readAllBytes(), ISO_8859_1);
        if (times.isEmpty() && status == SIGNAL_BASE + SIGINT) {
          // Ctrl-C hit the shell before it could shield itself, so the program never ran.
          cancellation.check();
          // Alone, a joined launch would wait for ever to open its pipes.
          return launch.pipes().isEmpty()
              ? run(launch, cancellation)
              : new Exit(Exit.Cause.NOT_STARTED, 0, 0, 0, "Interrupted");
        }
        cpuMicros = Math.max(cpuMicros, totalMicros(times));
        cause = causeOfOwnExit(launch, status, cpuMicros);
      }
      int code =
          switch (cause) {
            case SIGNALLED -> status - SIGNAL_BASE;
            case EXITED -> status;
            default -> 0;
          };
      return new Exit(cause, code, cpuMicros, tree.peakKib(), stderr.finish());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while a program ran");
    }
  }

  @Override
  public void close() {}

  private static List<String> wrap(Launch launch) {
    List<String> words = new ArrayList<>();
    SETSID.ifPresent(setsid -> words.add(setsid.toString()));
    words.addAll(List.of("/bin/sh", "-c", WRAPPER, "sh"));
    words.add(Integer.toString(launch.limits().stackMib() << 10));
    words.add(Long.toString(launch.limits().outputBytes() / 512 + 1));
    words.add(launch.stdin().path().toString());
    words.add(launch.stdout().path().toString());
    words.addAll(launch.words());
    return words;
  }

  /** Waits until the process ends by itself (null), or must be ended (the reason). */
  private static Exit.@Nullable Cause watch(
      Process shell, SampledTree tree, Launch launch, Cancellation cancellation)
      throws IOException, InterruptedException {
    while (!shell.waitFor(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
      cancellation.check();
      Exit.Cause breach = overflows(launch) ? Exit.Cause.OUTPUT : tree.sample();
      if (breach != null && (breach != Exit.Cause.WALL || launch.pipes().isEmpty())) {
        return breach;
      }
    }
    return null;
  }

  private static Exit.Cause causeOfOwnExit(Launch launch, int status, long cpuMicros)
      throws IOException {
    if (overflows(launch) || status == SIGNAL_BASE + SIGXFSZ) {
      return Exit.Cause.OUTPUT;
    }
    if (cpuMicros > launch.limits().cpuMicros()) {
      return Exit.Cause.CPU;
    }
    boolean signalled = status > SIGNAL_BASE && status <= SIGNAL_BASE + LAST_SIGNAL;
    return signalled ? Exit.Cause.SIGNALLED : Exit.Cause.EXITED;
  }

  private static boolean overflows(Launch launch) throws IOException {
    return Files.size(launch.stdout().path()) > launch.limits().outputBytes();
  }

  /** Adds up what {@code times} printed. */
  private static long totalMicros(String times) {
    Matcher time = TIME.matcher(times);
    double seconds = 0;
    while (time.find()) {
      seconds += 60 * Double.parseDouble(time.group(1));
      seconds += Double.parseDouble(time.group(2) + "." + time.group(3));
    }
    return Math.round(seconds * 1e6);
  }
}
