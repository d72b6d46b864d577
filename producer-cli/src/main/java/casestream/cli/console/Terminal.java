package casestream.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.stream.topics.Waiting;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A command's link to its user: results on stdout, all else on stderr, and the request to stop.
 * Every line is made printable first, because names and outputs may hold escape sequences.
 */
public final class Terminal implements Waiting {
  private static final long REPEAT_NANOS = Duration.ofSeconds(30).toNanos();

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean interactive;
  private final Map<String, Long> noticed = new ConcurrentHashMap<>();
  private volatile @Nullable Stop stop;
  private volatile @Nullable Deadline deadline;
  private volatile boolean watching;
  private boolean transientLine;

  private record Deadline(long nanos, Stop stop) {}

  /** {@code interactive} says that {@code err} is a terminal. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.interactive = interactive;
  }

  public InputStream stdin() {
    return in;
  }

  /** For answers and inputs, which pass byte for byte. */
  public OutputStream stdout() {
    return out;
  }

  /** Prints a result on stdout. */
  public synchronized void print(String text) {
    clearTransient();
    try {
      out.write((Printable.text(text) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prints one JSON object on stdout. */
  public void printJson(Map<String, ?> object) {
    print(
        Printable.json(
            new ObjectMapper()
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .valueToTree(object)
                .toString()));
  }

  /** Prints an error, a warning or a summary on stderr. */
  public synchronized void say(String text) {
    clearTransient();
    err.println(Printable.text(text));
  }

  @Override
  public void notice(String message) {
    long now = System.nanoTime();
    Long last = noticed.get(message);
    if (last == null || now - last > REPEAT_NANOS) {
      noticed.put(message, now);
      say(message);
    }
  }

  /** Asks a question, and says whether the answer is yes. No answer means no. */
  public boolean confirm(String question) {
    say(question);
    CompletableFuture<Boolean> answer =
        CompletableFuture.supplyAsync(
            () -> {
              Scanner lines = new Scanner(in, UTF_8);
              return lines.hasNextLine() && lines.nextLine().strip().matches("(?i)y|yes");
            });
    while (!answer.isDone()) {
      pause(50);
    }
    return answer.join();
  }

  boolean isInteractive() {
    return interactive;
  }

  /** Shows a line that the next one replaces. */
  synchronized void showTransient(String line) {
    err.print("\r" + line + "\u001b[K");
    transientLine = true;
  }

  synchronized void clearTransient() {
    if (transientLine) {
      err.print("\r\u001b[K");
      transientLine = false;
    }
  }

  /** Makes every later checkpoint throw. The first reason given stands. */
  public synchronized void abort(Stop reason) {
    if (stop == null) {
      stop = reason;
    }
  }

  /** Asks the command to stop, as Ctrl-C does. */
  public void interrupt() {
    abort(new Stop(ExitCode.INTERRUPTED, "interrupted"));
  }

  /** Whether the command has passed a checkpoint, and so will notice an interruption. */
  public boolean isWatchingForInterruption() {
    return watching;
  }

  /** Makes checkpoints throw once {@code limit} has passed. */
  public void abortAfter(Duration limit, Stop reason) {
    deadline = new Deadline(System.nanoTime() + limit.toNanos(), reason);
  }

  @Override
  public void checkpoint() {
    watching = true;
    Deadline limit = deadline;
    if (limit != null && System.nanoTime() - limit.nanos > 0) {
      abort(limit.stop);
    }
    Stop reason = stop;
    if (reason != null) {
      throw reason;
    }
  }

  /** Runs {@code check} now and then, and returns when the user interrupts the command. */
  public void awaitInterruption(Runnable check) {
    try {
      while (true) {
        check.run();
        pause(100);
      }
    } catch (Stop reason) {
      if (!reason.isInterruption()) {
        throw reason;
      }
    }
  }
}
