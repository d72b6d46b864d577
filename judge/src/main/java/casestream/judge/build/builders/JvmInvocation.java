package casestream.judge.build.builders;

import casestream.judge.build.tools.FileStamps;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Starts a main class. The memory limit is the size of the JVM's old generation. The young
 * generation and the JVM itself come on top, or mere garbage would be MLE.
 *
 * @param java the launcher
 * @param debug whether assertions are checked
 * @param options for the JVM, beside the usual ones
 */
record JvmInvocation(Path java, boolean debug, List<String> options) {
  private static final int JVM_OVERHEAD_MIB = 96;

  JvmInvocation(Path java, boolean debug) {
    this(java, debug, List.of());
  }

  /** {@code classes} is a folder or a jar. */
  Invocation of(Path classes, String mainClass) throws IOException {
    boolean isAscii =
        FileStamps.tree(classes).stream()
            .allMatch(file -> StandardCharsets.US_ASCII.newEncoder().canEncode(file + mainClass));
    return new Invocation(
        offered -> offered,
        call -> call.after(words(call, List.of("-cp", classes.toString(), mainClass))),
        call -> Map.of(),
        limits ->
            new ResourceLimits(
                limits.time(), heapMib(limits) + JVM_OVERHEAD_MIB, limits.outputMib()),
        !isAscii,
        null);
  }

  /** The launcher and its options for one run, and then {@code what}. */
  List<String> words(RunFacts call, List<String> what) {
    ResourceLimits limits = call.limits();
    Stream<String> jvm =
        Stream.of(
            java.toString(),
            debug ? "-enableassertions" : "-disableassertions",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // The JVM's own warnings would otherwise go to stdout, and be judged.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-Xmn" + youngMib(limits) + "m",
            "-Xms" + heapMib(limits) + "m",
            "-Xmx" + heapMib(limits) + "m",
            "-Xss" + limits.stackMib() + "m",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-DONLINE_JUDGE=true",
            "-Djava.io.tmpdir=" + call.folder());
    return Stream.concat(jvm, Stream.concat(options.stream(), what.stream())).toList();
  }

  private static int heapMib(ResourceLimits limits) {
    return limits.memoryMib() + youngMib(limits);
  }

  private static int youngMib(ResourceLimits limits) {
    return Math.max(8, limits.memoryMib() / 8);
  }
}
