package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How a process tree ended.
 *
 * @param code the exit code or the signal's number; for WALL, how many of its processes were
 *     stopped
 * @param stderr its start and its end, one character for each byte
 */
public record Exit(Cause cause, int code, long cpuMicros, long peakKib, String stderr) {
  /** The order is shared with spawner.c. */
  public enum Cause {
    EXITED,
    SIGNALLED,
    CPU,
    WALL,
    MEMORY,
    OUTPUT,
    /** Too many processes and threads, in the sandbox. */
    TASKS,
    /** Too much in its folder, in the sandbox. */
    DISK,
    NOT_STARTED,
    CANCELLED,
    /** The process that started it was killed, by this one or by anyone else. */
    PARENT_KILLED
  }

  /** What runtimes print when they are refused memory. Such memory never shows as resident. */
  private static final Pattern REFUSED_MEMORY =
      Pattern.compile(
          "java\\.lang\\.OutOfMemoryError|std::bad_alloc|^MemoryError|^memory allocation of \\d+",
          Pattern.MULTILINE);

  /** SIGHUP, SIGINT, SIGKILL and SIGTERM. */
  private static final Set<Integer> SIGNALS_TO_END = Set.of(1, 2, 9, 15);

  public boolean hasCode(int wanted) {
    return cause == Cause.EXITED && code == wanted;
  }

  /** Whether someone else may have ended or stopped it, as the kernel does when memory runs out. */
  public boolean mayBeFromOutside() {
    return switch (cause) {
      case SIGNALLED -> SIGNALS_TO_END.contains(code);
      case WALL -> code > 0;
      case PARENT_KILLED -> true;
      default -> false;
    };
  }

  /** What happened, as a phrase whose subject is the process. */
  public String describe(ResourceLimits limits) {
    String refused = wasRefusedMemory() ? "ran out of memory and " : "";
    return switch (cause) {
      case EXITED -> refused + "exited with code " + code;
      case SIGNALLED -> refused + "was killed by signal " + code + signalName();
      case CPU -> "used more than " + seconds(limits.cpuMicros()) + " of CPU time";
      case WALL ->
          "was still waiting after %s, having used %s of CPU time"
              .formatted(seconds(limits.wallMicros()), seconds(cpuMicros));
      case MEMORY -> "used more than " + limits.memoryMib() + " MiB of memory";
      case OUTPUT -> "wrote more than " + limits.outputMib() + " MiB";
      case TASKS -> "had more than 256 processes and threads";
      case DISK -> "made too many or too large files";
      case PARENT_KILLED -> "killed the process that started it";
      case NOT_STARTED -> "could not be started: " + message();
      case CANCELLED -> "was cancelled";
    };
  }

  /** Standard error as text. */
  public String message() {
    return new String(stderr.getBytes(ISO_8859_1), UTF_8).strip();
  }

  /** Whether standard error shows that the process asked for more memory than it could get. */
  public boolean wasRefusedMemory() {
    return REFUSED_MEMORY.matcher(stderr).find();
  }

  private String signalName() {
    return switch (code) {
      case 4 -> " (SIGILL)";
      case 5 -> " (SIGTRAP)";
      case 6 -> " (SIGABRT)";
      case 7, 10 -> (code == 7) == SearchPath.ON_LINUX ? " (SIGBUS)" : "";
      case 8 -> " (SIGFPE)";
      case 9 -> " (SIGKILL)";
      case 11 -> " (SIGSEGV)";
      case 13 -> " (SIGPIPE)";
      case 15 -> " (SIGTERM)";
      case 31 -> SearchPath.ON_LINUX ? " (SIGSYS)" : "";
      default -> "";
    };
  }

  private static String seconds(long micros) {
    return String.format(Locale.ROOT, "%.3f", micros / 1e6).replaceFirst("\\.?0+$", "") + " s";
  }
}
