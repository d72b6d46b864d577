package casestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A real process, started through the launcher. Closing it kills it. */
final class CliProcess implements AutoCloseable {
  static final Path ROOT = Path.of(System.getProperty("casestream.root", "..")).toAbsolutePath();
  static final Duration PATIENCE = Duration.ofSeconds(120);

  private static boolean launcherIsReady;

  private final Process process;
  private final Path out;
  private final Path err;

  CliProcess(Path folder, Consumer<ProcessBuilder> customise, Object... args) throws IOException {
    prepareLauncher();
    List<String> command = new ArrayList<>(List.of(ROOT.resolve("casestream").toString()));
    command.addAll(Words.of(args));
    out = Files.createTempFile(folder, "stdout", ".txt");
    err = Files.createTempFile(folder, "stderr", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("CASESTREAM_"));
    builder.environment().put("CASESTREAM_DATA_DIR", folder.resolve("data").toString());
    builder.environment().put("XDG_CONFIG_HOME", folder.resolve("config").toString());
    // Many short processes on few cores: the optimising compiler would only be in their way.
    // A header that is precompiled in the background would outlast the test's folder.
    builder
        .environment()
        .put(
            "CASESTREAM_JAVA_OPTS",
            "-XX:TieredStopAtLevel=1 -Xmx512m -Dcasestream.precompile=false");
    customise.accept(builder);
    process = builder.start();
    process.getOutputStream().close();
  }

  /** Has the launcher make its class-data archive once, or the first tests would each make one. */
  private static synchronized void prepareLauncher() throws IOException {
    if (!launcherIsReady) {
      new ProcessBuilder(ROOT.resolve("casestream").toString(), "runs", "--version")
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
      launcherIsReady = true;
    }
  }

  /** Starts a command in {@code folder}, whose {@code data} is the data directory. */
  static CliProcess start(Path folder, Object... args) throws IOException {
    return new CliProcess(folder, builder -> {}, args);
  }

  static CommandResult run(Path folder, Object... args) throws Exception {
    return start(folder, args).end();
  }

  static void until(String what, Callable<Boolean> condition) {
    await(what)
        .atMost(PATIENCE)
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(100))
        .until(condition);
  }

  CommandResult end() throws Exception {
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(err()).isTrue();
      return new CommandResult(process.exitValue(), Files.readString(out), err());
    } finally {
      close();
    }
  }

  String err() throws IOException {
    return Files.readString(err);
  }

  CliProcess awaitSaying(String words) throws IOException {
    until(words, () -> !process.isAlive() || err().contains(words));
    assertThat(err()).contains(words);
    return this;
  }

  long pid() {
    return process.pid();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  CliProcess signal(String name) throws Exception {
    return signal(name, pid());
  }

  /** A negative target is a process group. */
  CliProcess signal(String name, long target) throws Exception {
    assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + target).start().waitFor())
        .isZero();
    return this;
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
