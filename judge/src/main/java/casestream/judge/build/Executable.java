package casestream.judge.build;

import casestream.sandbox.Descriptor;
import casestream.sandbox.Environment;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A built program, ready to run on this machine. It may be shared between threads. */
public final class Executable {
  /** Without the seed, a Python generator that walks a set makes another input on each run. */
  static final Environment ENVIRONMENT =
      System.getenv("PYTHONHASHSEED") == null
          ? Environment.INHERITED.with("PYTHONHASHSEED", "0")
          : Environment.INHERITED;

  /** The words that start a program, which for a JVM depend on its limits. */
  @FunctionalInterface
  interface Argv {
    List<String> of(ResourceLimits limits, List<String> args);
  }

  /** Chooses the folder that a run starts in, and may fill the empty one that it is offered. */
  @FunctionalInterface
  interface WorkingFolder {
    Path prepare(Path scratch) throws IOException;
  }

  private final WorkingFolder folder;
  private final Argv argv;
  private final UnaryOperator<ResourceLimits> enforced;

  /** {@code enforced} turns the program's limits into those of its process. */
  Executable(WorkingFolder folder, Argv argv, UnaryOperator<ResourceLimits> enforced) {
    this.folder = folder;
    this.argv = argv;
    this.enforced = enforced;
  }

  /** A program that these words start, in an empty folder. */
  public static Executable of(List<String> words) {
    return in(null, (limits, args) -> join(words, args));
  }

  /** A program that starts in {@code folder} or, if that is null, in an empty one. */
  static Executable in(@Nullable Path folder, Argv argv) {
    return new Executable(
        scratch -> folder == null ? scratch : folder, argv, UnaryOperator.identity());
  }

  static List<String> join(List<String> first, List<String> second) {
    List<String> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  /** Describes one run. {@code scratch} is an empty folder that the run may use. */
  public Launch launch(
      List<String> args, Path scratch, Descriptor stdin, Descriptor stdout, ResourceLimits limits)
      throws IOException {
    return new Launch(
        argv.of(limits, args),
        folder.prepare(scratch),
        ENVIRONMENT,
        stdin,
        stdout,
        enforced.apply(limits));
  }
}
