package casestream.judge.run;

import casestream.judge.build.BuildCache;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.Launch;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.Spawner;
import casestream.sandbox.WorkFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Starts a new process for every run. */
final class ColdStarter implements Starter, Closeable {
  private final BuildCache builds;
  private final WorkFolder workFolder;
  private @Nullable Spawner spawner;

  ColdStarter(BuildCache builds, ScratchFolder streams) throws IOException {
    this.builds = builds;
    workFolder = new WorkFolder(streams);
  }

  @Override
  public Path freshFolder() throws IOException {
    return workFolder.fresh();
  }

  /** The folder that {@link #freshFolder} gave last. */
  Path latestFolder() {
    return workFolder.current();
  }

  @Override
  public Prepared prepare(RunRequest request, Path folder, Descriptor stdin, Descriptor stdout)
      throws IOException {
    Launch launch = request.executable().launch(request.callIn(folder), stdin, stdout);
    return cancellation -> spawn(launch, cancellation);
  }

  @Override
  public boolean sharesStreams() {
    return true;
  }

  /** The spawner, which is built when it is first needed. */
  Spawner spawner(Cancellation cancellation) throws IOException {
    if (spawner == null) {
      spawner = builds.spawner(cancellation);
    }
    return spawner;
  }

  private Exit spawn(Launch launch, Cancellation cancellation) throws IOException {
    Exit exit = null;
    try {
      exit = spawner(cancellation).run(launch, cancellation);
      return exit;
    } finally {
      afterRun(exit);
    }
  }

  /**
   * Takes a run's exit, or null if it threw. Whatever went wrong, the next run asks the cache
   * again, which checks the spawner's own build.
   */
  void afterRun(@Nullable Exit exit) throws IOException {
    if (exit == null || exit.cause() == Exit.Cause.PARENT_KILLED) {
      Spawner used = spawner;
      spawner = null;
      IOUtils.close(used);
    }
  }

  @Override
  public void close() throws IOException {
    try (workFolder) {
      if (spawner != null) {
        spawner.close();
      }
    }
  }
}
