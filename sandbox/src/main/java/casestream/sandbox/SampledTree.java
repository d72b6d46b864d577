package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The descendants of a process as the JDK shows them, held to limits by the rules of spawner.c. */
final class SampledTree {
  private static final long STALL_MICROS = 1_000_000;
  private static final long PROGRESS_MICROS = 20_000;
  private static final int PATIENCE = 10;
  private static final long PAUSE_MICROS = 250_000;
  private static final int MOST_PAUSES = 20;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final ProcessHandle root;
  private final ResourceLimits limits;
  private long sampled = System.nanoTime();
  private long elapsed;
  private int pauses;

  /** Everything ever seen in the tree, since an orphan is no longer listed as a descendant. */
  private final Map<ProcessHandle, Long> cpuOfSeen = new HashMap<>();

  private long peakKib;
  private boolean wasHeavy;
  private long progressedAt;
  private long cpuThen;
  private volatile Activity activity = Activity.STARTING;
  private volatile boolean isToStop;

  SampledTree(ProcessHandle root, ResourceLimits limits) {
    this.root = root;
    this.limits = limits;
  }

  /** Takes a sample, and names the limit that is passed, if any. */
  Exit.@Nullable Cause sample() {
    root.descendants().forEach(process -> cpuOfSeen.putIfAbsent(process, 0L));
    List<ProcessHandle> living =
        cpuOfSeen.keySet().stream().filter(ProcessHandle::isAlive).toList();
    for (ProcessHandle process : living) {
      Duration used = process.info().totalCpuDuration().orElse(Duration.ZERO);
      cpuOfSeen.merge(process, TimeUnit.MICROSECONDS.convert(used), Math::max);
    }
    sampleMemory(living);
    long gap = (System.nanoTime() - sampled) / 1000;
    sampled += gap * 1000;
    elapsed += gap > PAUSE_MICROS && pauses++ < MOST_PAUSES ? 0 : gap;
    long cpu = cpuMicros();
    if (cpu >= cpuThen + PROGRESS_MICROS) {
      cpuThen = cpu;
      progressedAt = elapsed;
    }
    activity = new Activity(Activity.State.PERHAPS_WAITING, cpuThen, sampled);
    if (isToStop) {
      return Exit.Cause.CANCELLED;
    }
    if (peakKib > limits.memoryKib()) {
      return Exit.Cause.MEMORY;
    }
    if (cpu > limits.cpuMicros()) {
      return Exit.Cause.CPU;
    }
    int patience = elapsed - progressedAt > STALL_MICROS ? 1 : PATIENCE;
    return elapsed > limits.wallMicros() * patience ? Exit.Cause.WALL : null;
  }

  Activity activity() {
    return activity;
  }

  /** Has the next sample end the tree. Any thread may call this. */
  void stop() {
    isToStop = true;
  }

  long cpuMicros() {
    return cpuOfSeen.values().stream().mapToLong(Long::longValue).sum();
  }

  long peakKib() {
    return peakKib;
  }

  void kill() {
    if (root.isAlive()) {
      root.descendants().forEach(process -> cpuOfSeen.putIfAbsent(process, 0L));
      root.destroyForcibly();
    }
    cpuOfSeen.keySet().forEach(ProcessHandle::destroyForcibly);
  }

  private void sampleMemory(List<ProcessHandle> living) {
    long kib = living.stream().mapToLong(process -> kib(process, "status", "VmRSS:")).sum();
    if (kib > limits.memoryKib() && SearchPath.ON_LINUX) {
      // Pages that forked processes share count once.
      kib = living.stream().mapToLong(process -> kib(process, "smaps_rollup", "Pss:")).sum();
    }
    boolean heavy = kib > limits.memoryKib();
    if (!heavy || wasHeavy) {
      peakKib = Math.max(peakKib, kib);
    }
    wasHeavy = heavy;
    if (SearchPath.ON_LINUX) {
      living.forEach(process -> peakKib = Math.max(peakKib, kib(process, "status", "VmHWM:")));
    }
  }

  /**
   * A field of a file in /proc or, with no /proc, the resident size; 0 once the process is gone.
   */
  private static long kib(ProcessHandle process, String file, String field) {
    String pid = Long.toString(process.pid());
    try (InputStream in =
        SearchPath.ON_LINUX
            ? new FileInputStream("/proc/" + pid + "/" + file)
            : new ProcessBuilder("ps", "-o", "rss=", "-p", pid).start().getInputStream()) {
      String text = new String(in.readAllBytes(), ISO_8859_1);
      int from = SearchPath.ON_LINUX ? text.indexOf("\n" + field) : 0;
      Matcher number = NUMBER.matcher(text);
      return from >= 0 && number.find(from) ? Long.parseLong(number.group()) : 0;
    } catch (IOException gone) {
      return 0;
    }
  }
}
