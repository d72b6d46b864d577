package casestream.judge.build;

import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How a built program is started.
 *
 * @param enforced turns the program's limits into those of its process
 * @param needsLocale whether it can open its own files only in this JVM's locale
 */
record Invocation(
    WorkingFolder folder, Argv argv, UnaryOperator<ResourceLimits> enforced, boolean needsLocale) {

  /** The words that start one run. */
  @FunctionalInterface
  interface Argv {
    List<String> of(Call call);
  }

  /** Chooses the folder that a run starts in, and may fill the empty one that it is offered. */
  @FunctionalInterface
  interface WorkingFolder {
    Path prepare(Path offered) throws IOException;
  }

  /** A program that starts in an empty folder. */
  static Invocation of(Argv argv) {
    return in(offered -> offered, argv);
  }

  static Invocation in(WorkingFolder folder, Argv argv) {
    return new Invocation(folder, argv, UnaryOperator.identity(), false);
  }
}
