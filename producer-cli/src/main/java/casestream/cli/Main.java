package casestream.cli;

import casestream.cli.commands.Commands;
import casestream.cli.output.ExitCode;
import casestream.cli.output.StandardOutput;
import casestream.cli.output.Terminal;
import casestream.local.Preload;
import casestream.pipeline.messages.StoppedException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The process around a command: its streams, its logging, its signals and its exit. */
public final class Main {
  private static final long CLEAN_UP_SECONDS = 25;

  /** The commands that usually start a broker, and that people wait for. */
  private static final Set<String> PRELOADING =
      Set.of("run", "stress", "judge", "replay", "resume");

  /** The commands that run until they are stopped, and so keep a log. */
  private static final Set<String> UNATTENDED = Set.of("worker", "serve");

  private Main() {}

  /** Runs one command. Nothing may be thrown from here: the JVM would exit with 1, a verdict. */
  public static void main(String[] args) {
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    int code = ExitCode.UNFINISHED;
    try {
      code = run(args, exitCode);
    } catch (Throwable fault) {
      report(fault, args);
    } finally {
      exit(code, exitCode);
    }
  }

  private static void exit(int code, CompletableFuture<Integer> exitCode) {
    try {
      exitCode.complete(code);
      System.exit(code);
    } finally {
      // Reached only if there is too little memory even for an orderly exit.
      Runtime.getRuntime().halt(code);
    }
  }

  /** Uses only the JDK, since the fault may be that our other classes cannot be loaded. */
  private static void report(Throwable fault, String[] args) {
    String advice = "--verbose shows where";
    if (fault instanceof OutOfMemoryError) {
      advice = "give Java more memory with CASESTREAM_JAVA_OPTS";
    } else if (fault instanceof LinkageError) {
      advice = "a jar may be missing or damaged, so install or build casestream again";
    }
    // The + operator would load classes, for which there may be no memory.
    System.err.println(
        "casestream: stopped by ".concat(fault.toString()).concat("; ").concat(advice));
    if (List.of(args).contains("--verbose")) {
      fault.printStackTrace(System.err);
    }
  }

  /** Sets the process up and runs a command. A signal stops it unless {@code exitCode} is done. */
  static int run(String[] args, CompletableFuture<Integer> exitCode) {
    boolean isUnattended = args.length > 0 && UNATTENDED.contains(args[0]);
    configureLog(isUnattended, List.of(args).contains("--verbose"));
    // The broker would set up all of Log4j, although everything logs through SLF4J.
    System.setProperty(
        "log4j2.loggerContextFactory",
        "org.apache.logging.log4j.simple.SimpleLoggerContextFactory");
    if (args.length > 0 && PRELOADING.contains(args[0])) {
      Preload.start();
    }
    Terminal terminal =
        new Terminal(
            System.in,
            new StandardOutput(),
            new FileOutputStream(FileDescriptor.err),
            Boolean.getBoolean("casestream.terminal"));
    if (isUnattended) {
      terminal.reportToLog();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(terminal, exitCode), "clean-up"));
    return Commands.execute(terminal, args);
  }

  /** Comes before any logger exists, and keeps what the user has set. */
  private static void configureLog(boolean isUnattended, boolean isVerbose) {
    Map<String, String> settings = new HashMap<>();
    // Kafka's warnings are routine, and mean nothing to most users.
    settings.put("defaultLogLevel", isVerbose ? "warn" : isUnattended ? "error" : "off");
    if (isUnattended) {
      settings.put("log.casestream", "info");
      settings.put("showDateTime", "true");
      settings.put("dateTimeFormat", "yyyy-MM-dd HH:mm:ss");
      settings.put("showThreadName", "false");
    }
    settings.forEach(
        (key, value) -> System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + key, value));
  }

  /** On a signal, lets the command clean up and choose the exit code. */
  private static void cleanUp(Terminal terminal, CompletableFuture<Integer> exitCode) {
    if (!exitCode.isDone()) {
      terminal.stopSignal().raise(StoppedException.interrupted());
      // A command that has started nothing that needs stopping may be blocked in a read.
      long seconds = terminal.stopSignal().isWatched() ? CLEAN_UP_SECONDS : 0;
      Runtime.getRuntime()
          .halt(exitCode.completeOnTimeout(ExitCode.INTERRUPTED, seconds, TimeUnit.SECONDS).join());
    }
  }
}
