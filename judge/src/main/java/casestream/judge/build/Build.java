package casestream.judge.build;

import casestream.judge.build.tools.FileStamps;
import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A finished build, while this process uses it. A program that is not confined can change its
 * files, and so can a failing disk or a cleaning job, so a judge checks them after every run.
 */
public final class Build {

  /** Builds the program again in the same folder, unless its files turn out to be whole. */
  @FunctionalInterface
  interface Repair {
    void run(Cancellation cancellation) throws IOException, BuildException;
  }

  /** Runs the program. */
  @FunctionalInterface
  public interface Use<T> {
    T run() throws IOException;
  }

  /** What a use gave, and whether the build's files were the same after it. */
  public record Used<T>(T result, boolean isIntact) {}

  private final Path files;
  private final SourceNames names;
  private final Repair repair;
  private final ReadWriteLock lock = new ReentrantReadWriteLock(true);
  private Map<Path, Optional<FileTime>> changeTimes;

  /** {@code files} is the file or the folder that the program runs from. */
  Build(Path files, SourceNames names, Repair repair) throws IOException {
    this.files = files;
    this.names = names;
    this.repair = repair;
    changeTimes = FileStamps.changeTimesIn(files);
  }

  Path files() {
    return files;
  }

  public SourceNames names() {
    return names;
  }

  /** Whether it has a file of this name, which a script then finds in its working folder. */
  public boolean has(String name) {
    return names.files().contains(name) || new File(files.toFile(), name).exists();
  }

  /** Uses the build beside any other threads. */
  public <T> Used<T> share(Use<T> use) throws IOException {
    return holding(lock.readLock(), use);
  }

  /** Repairs the build, and uses it while no other thread does, so any new damage is this use's. */
  public <T> Used<T> repairAndUseAlone(Use<T> use, Cancellation cancellation) throws IOException {
    Use<T> afterRepair =
        () -> {
          try {
            repair.run(cancellation);
          } catch (BuildException e) {
            throw new IOException("a damaged build cannot be made again: " + e.getMessage(), e);
          }
          changeTimes = FileStamps.changeTimesIn(files);
          return use.run();
        };
    return holding(lock.writeLock(), afterRepair);
  }

  private <T> Used<T> holding(Lock held, Use<T> use) throws IOException {
    held.lock();
    try {
      T result = use.run();
      return new Used<>(result, FileStamps.areCurrent(changeTimes));
    } finally {
      held.unlock();
    }
  }
}
