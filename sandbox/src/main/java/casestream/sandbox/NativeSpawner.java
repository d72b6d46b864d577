package casestream.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Runs processes through long-lived copies of spawner.c. A copy either confines all of its
 * processes or none, so there may be two.
 */
public final class NativeSpawner implements Spawner {
  /** The C files to compile, the one with {@code main} first. */
  public static final List<String> SOURCE_FILES =
      List.of(
          "spawner.c",
          "tree.h",
          "guardian.h",
          "activity.h",
          "confine.h",
          "filter.h",
          "landlock.h",
          "identity.h",
          "attributes.h",
          "folder.h",
          "resident.h");

  static final Exit LOST = new Exit(Exit.Cause.PARENT_KILLED, 0, 0, 0, "");

  private final Path binary;
  private final Map<Boolean, SpawnerProcess> processes = new HashMap<>();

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
  public Optional<String> obstacleToConfining() {
    try {
      process(true);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public Running start(Launch launch) throws IOException {
    SpawnerProcess process = process(launch.confinement() != null);
    try {
      process.send(launch, SpawnerProcess.Purpose.RUN_PROCESS);
    } catch (IOException gone) {
      close();
      return cancellation -> LOST;
    }
    return new Running() {
      @Override
      public Exit await(Cancellation cancellation) {
        return NativeSpawner.this.await(process, cancellation);
      }

      @Override
      public Activity activity() {
        return process.activity();
      }

      @Override
      public void stop() {
        process.stop();
      }
    };
  }

  @Override
  public Optional<Resident> resident(Launch launch) throws IOException {
    return SearchPath.ON_LINUX
        ? Optional.of(new Resident(newProcess(launch.confinement() != null), launch))
        : Optional.empty();
  }

  private SpawnerProcess process(boolean confining) throws IOException {
    SpawnerProcess process = processes.get(confining);
    if (process == null) {
      process = newProcess(confining);
      processes.put(confining, process);
    }
    return process;
  }

  private SpawnerProcess newProcess(boolean confining) throws IOException {
    // The property makes a new kernel act as an older one, for tests.
    String newestLandlock = Integer.getInteger("casestream.landlock", Integer.MAX_VALUE).toString();
    return new SpawnerProcess(
        confining ? List.of(binary.toString(), newestLandlock) : List.of(binary.toString()));
  }

  private Exit await(SpawnerProcess process, Cancellation cancellation) {
    boolean answered = false;
    try {
      Exit exit = process.readExit(cancellation);
      answered = true;
      return exit;
    } catch (IOException gone) {
      cancellation.check();
      return LOST;
    } finally {
      if (!answered) {
        close();
      }
    }
  }

  /** Ends the spawners, which first kill whatever they run. The next run starts another. */
  @Override
  public void close() {
    processes.values().forEach(SpawnerProcess::close);
    processes.clear();
  }
}
