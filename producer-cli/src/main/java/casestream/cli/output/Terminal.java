package casestream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.messages.StopSignal;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A command's link to its user: results on stdout, all else on stderr, and the request to stop.
 * Every line is made printable first, because names and outputs may hold escape sequences.
 */
public final class Terminal implements Listener {
  private static final long REPEAT_NANOS = Duration.ofSeconds(30).toNanos();

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean interactive;
  private final Map<String, Long> noticed = new ConcurrentHashMap<>();
  private final StopSignal stopSignal = new StopSignal();
  private final List<Runnable> endActions = new ArrayList<>();
  private @Nullable Progress progress;
  private volatile @Nullable Logger log;
  private boolean transientLine;

  /** {@code interactive} says that {@code err} is a terminal. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.interactive = interactive;
  }

  /** Has what the services report go to the log, for a command that runs unattended. */
  public void reportToLog() {
    log = LoggerFactory.getLogger("casestream");
  }

  public InputStream stdin() {
    return in;
  }

  /** Raised when the user, a time-out or a failed broker tells the command to stop. */
  public StopSignal stopSignal() {
    return stopSignal;
  }

  /** Leaves slow clean-up until after the command's last message, so that the user can read it. */
  public void atEnd(Runnable action) {
    endActions.add(action);
  }

  /** Says that the command has printed its last message. */
  public void end() {
    endActions.forEach(Runnable::run);
  }

  /** For answers and inputs, which pass byte for byte. */
  public OutputStream stdout() {
    return out;
  }

  /** Prints a result on stdout. */
  public void print(String text) {
    writeLine(Printable.text(text));
  }

  /** The same, in colour if the launcher says that stdout is a terminal and NO_COLOR is not set. */
  void print(StyledText text) {
    writeLine(
        text.render(
            Boolean.getBoolean("casestream.stdoutIsTerminal")
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()));
  }

  private synchronized void writeLine(String printable) {
    clearTransient();
    try {
      out.write((printable + "\n").getBytes(UTF_8));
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
  public void info(String message) {
    if (log == null) {
      say(message);
    } else {
      log.info("{}", Printable.text(message));
    }
  }

  @Override
  public void warning(String message) {
    if (log == null) {
      say("warning: " + message);
    } else {
      log.warn("{}", Printable.text(message));
    }
  }

  @Override
  public void progress(long done, long total) {
    if (progress == null) {
      progress = new Progress(this, System::nanoTime);
    }
    progress.update(done, total);
  }

  @Override
  public void progressEnded() {
    if (progress != null) {
      progress.close();
      progress = null;
    }
  }

  @Override
  public void waiting(String message) {
    long now = System.nanoTime();
    Long last = noticed.get(message);
    if (last == null || now - last > REPEAT_NANOS) {
      noticed.put(message, now);
      info(message);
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
      stopSignal.pause(50);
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
}
