package casestream.judge.run;

import casestream.judge.warm.NotServableException;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Launch;
import casestream.sandbox.Resident;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.Spawner;
import casestream.sandbox.WorkFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Has one resident process serve the runs of a program, and gives up each run that comes near a
 * limit. The process sees only copies of a run's files, since its confinement is fixed at its
 * start.
 */
final class WarmStarter implements Starter, Closeable {
  /** A run that takes longer gains next to nothing from a warm start. */
  private static final Duration LONGEST = Duration.ofMillis(250);

  /** Library code that a JVM has already compiled can be several times as fast as in a new one. */
  private static final int TIME_DIVISOR = 10;

  /**
   * A JVM's first run also loads the JDK's classes. Stopping it would end the process, and the next
   * one would fare no better, so a first run may take this many times {@link #usableTime}. A result
   * that took longer than that time is still not used.
   */
  private static final int FIRST_RUN_FACTOR = 4;

  private final RunRequest first;
  private final ScratchFolder scratch;
  private final WorkFolder workFolder;
  private final Path readable;
  private @Nullable Resident resident;
  private boolean hasServed;

  /** Makes the folders for runs like {@code first}. */
  WarmStarter(RunRequest first, ScratchFolder streams) throws IOException {
    this.first = first;
    scratch = streams.another();
    workFolder = new WorkFolder(streams);
    readable = scratch.folder("readable");
  }

  /** Readies the resident process. Returns false if this machine can have none. */
  boolean open(Spawner spawner) throws IOException, NotServableException {
    // The time is for the start of the process. Each run has its own.
    RunRequest starting = first.withLimits(first.limits().withTime(Duration.ofSeconds(5)));
    Launch launch =
        first
            .executable()
            .residentLaunch(
                starting.callIn(workFolder.current()),
                readable,
                Descriptor.file(Files.createFile(scratch.file("stdin"))),
                Descriptor.file(scratch.file("stdout")));
    resident = spawner.resident(launch).orElse(null);
    return resident != null;
  }

  /** Whether its process can serve this run next. If so, its folder is now empty. */
  boolean canServe(RunRequest request) throws IOException {
    return resident != null
        && resident.isOpen()
        && request.limits().withTime(first.limits().time()).equals(first.limits())
        && request.args().in(readable).size() == first.args().in(readable).size()
        && workFolder.empty();
  }

  @Override
  public Path freshFolder() {
    return workFolder.current();
  }

  @Override
  public Prepared prepare(RunRequest request, Path folder, Descriptor stdin, Descriptor stdout)
      throws IOException {
    Arguments given = request.args();
    List<Path> copies = new ArrayList<>();
    for (Path file : given.files()) {
      copies.add(
          Files.copy(
              file,
              readable.resolve("file-" + copies.size()),
              StandardCopyOption.REPLACE_EXISTING));
    }
    List<String> args =
        request
            .executable()
            .arguments(new Arguments(copies, given.namesFolder(), given.words()).in(folder));
    ResourceLimits whole = request.executable().enforced(request.limits());
    ResourceLimits clear =
        new ResourceLimits(
            usableTime(request).multipliedBy(hasServed ? 1 : FIRST_RUN_FACTOR),
            (whole.memoryMib() + 1) / 2,
            whole.outputMib());
    hasServed = true;
    return cancellation ->
        Objects.requireNonNull(resident).serve(args, stdin, stdout, clear, cancellation);
  }

  /** The most CPU time that a warm run may take, if its result is to be used. */
  static Duration usableTime(RunRequest request) {
    Duration limit = request.executable().enforced(request.limits()).time();
    return Collections.min(List.of(LONGEST, limit.dividedBy(TIME_DIVISOR)));
  }

  @Override
  public boolean sharesStreams() {
    return false;
  }

  @Override
  public void close() throws IOException {
    try (scratch;
        workFolder) {
      if (resident != null) {
        resident.close();
      }
    }
  }
}
