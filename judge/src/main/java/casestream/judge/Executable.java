package casestream.judge;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A built program, ready to run on this machine. It may be shared between threads. */
public final class Executable {
  /** The words that start a program, which for a JVM depend on its limits. */
  @FunctionalInterface
  interface Words {
    List<String> of(ResourceLimits limits, List<String> args);
  }

  private static final int JVM_OVERHEAD_MIB = 96;

  /** Chooses the folder that a run starts in, given the judge's own, which is empty. */
  @FunctionalInterface
  private interface Home {
    Path prepare(Path empty) throws IOException;
  }

  private final Home home;
  private final Words words;
  private final UnaryOperator<ResourceLimits> enforced;

  Executable(@Nullable Path folder, Words words) {
    this(empty -> folder == null ? empty : folder, words, UnaryOperator.identity());
  }

  private Executable(Home home, Words words, UnaryOperator<ResourceLimits> enforced) {
    this.home = home;
    this.words = words;
    this.enforced = enforced;
  }

  static Executable of(@Nullable Path folder, List<String> words) {
    return new Executable(folder, (limits, args) -> join(words, args));
  }

  /** A folder's run script. It starts among links to its files, so what it creates is its own. */
  static Executable ofScript(Path built) {
    Home linked =
        empty -> {
          try (DirectoryStream<Path> files = Files.newDirectoryStream(built)) {
            for (Path file : files) {
              Files.createSymbolicLink(empty.resolve(built.relativize(file)), file);
            }
          }
          return empty;
        };
    return new Executable(
        linked, (limits, args) -> join(List.of("./run"), args), UnaryOperator.identity());
  }

  /**
   * A class on a JVM. The memory limit is the size of its old generation; the young generation and
   * the JVM itself come on top, or mere garbage would be MLE.
   */
  static Executable onJvm(Path java, Path classes, String mainClass) {
    return new Executable(
        empty -> empty,
        (limits, args) ->
            join(
                List.of(
                    java.toString(),
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    // The JVM's own warnings would otherwise go to stdout, and be judged.
                    "-Xlog:disable",
                    "-XX:+DisplayVMOutputToStderr",
                    "-Xmn" + youngMib(limits) + "m",
                    "-Xms" + (limits.memoryMib() + youngMib(limits)) + "m",
                    "-Xmx" + (limits.memoryMib() + youngMib(limits)) + "m",
                    "-Xss" + limits.stackMib() + "m",
                    "-Dfile.encoding=UTF-8",
                    "-Duser.language=en",
                    "-Duser.country=US",
                    "-DONLINE_JUDGE=true",
                    "-cp",
                    classes.toString(),
                    mainClass),
                args),
        limits ->
            new ResourceLimits(
                limits.time(),
                limits.memoryMib() + youngMib(limits) + JVM_OVERHEAD_MIB,
                limits.outputMib()));
  }

  static List<String> join(List<String> first, List<String> second) {
    List<String> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  Launch launch(List<String> args, Path emptyFolder, Path stdin, Path stdout, ResourceLimits limits)
      throws IOException {
    return new Launch(
        words.of(limits, args),
        home.prepare(emptyFolder),
        stdin.toAbsolutePath(),
        stdout,
        enforced.apply(limits));
  }

  private static int youngMib(ResourceLimits limits) {
    return Math.max(8, limits.memoryMib() / 8);
  }
}
