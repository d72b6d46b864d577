package casestream.stream.worker;

import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.judge.BuildException;
import casestream.judge.Builds;
import casestream.judge.Convention;
import casestream.judge.DefaultComparison;
import casestream.judge.Executable;
import casestream.judge.Program;
import casestream.judge.ResourceLimits;
import casestream.judge.Setup;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.topics.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The programs that a process may run, each built once. Anyone can write a record that names a
 * program, so this is the one gate between a topic and an execution.
 */
public final class Toolbox {
  private static final long LONGEST_MILLIS = Duration.ofDays(1).toMillis();

  private final Builds builds;
  private final Predicate<String> trusted;
  private final Map<String, Executable> byHash = new ConcurrentHashMap<>();

  /** Beside what is added, it runs the programs whose hashes are {@code trusted}. */
  public Toolbox(Builds builds, Predicate<String> trusted) {
    this.builds = builds;
    this.trusted = trusted;
  }

  public Builds builds() {
    return builds;
  }

  /** Builds a program that the user has named, and allows it from now on. */
  public Executable add(Program program, Runnable checkpoint) throws IOException, BuildException {
    Executable executable = builds.build(program, checkpoint);
    byHash.put(program.hash(), executable);
    return executable;
  }

  /** The name of one of a task's programs that may not run here. */
  public Optional<String> firstForbidden(Task task) {
    return Stream.of(
            task.getProgram(),
            task.getGenerator(),
            task.getReference(),
            task.getChecker(),
            task.getValidator())
        .filter(Objects::nonNull)
        .filter(ref -> !byHash.containsKey(hashOf(ref)) && !trusted.test(hashOf(ref)))
        .map(ref -> ref.getName().toString())
        .findFirst();
  }

  /** Fetches and builds what a task needs, if all of it is allowed. */
  public Setup setupFor(Task task, Texts texts, Runnable checkpoint)
      throws IOException, BuildException {
    Optional<String> forbidden = firstForbidden(task);
    if (forbidden.isPresent()) {
      throw new Unsolved(
          Outcome.UNSUPPORTED,
          "this worker may not run '"
              + forbidden.get()
              + "': it was started without --accept-programs");
    }
    Convention convention =
        switch (task.getConvention()) {
          case TESTLIB -> Convention.TESTLIB;
          case ICPC -> Convention.ICPC;
          case UNKNOWN -> throw new Unsolved(Outcome.UNSUPPORTED, "unknown checker convention");
        };
    return new Setup(
        obtain(task.getProgram(), texts, checkpoint),
        obtainIfAny(task.getGenerator(), texts, checkpoint),
        obtainIfAny(task.getReference(), texts, checkpoint),
        obtainIfAny(task.getChecker(), texts, checkpoint),
        obtainIfAny(task.getValidator(), texts, checkpoint),
        convention,
        compareArgs(task),
        limits(task));
  }

  private static List<String> compareArgs(Task task) {
    List<String> args = task.getCompareArgs().stream().map(CharSequence::toString).toList();
    if (task.getChecker() == null) {
      try {
        DefaultComparison.parse(args);
      } catch (IllegalArgumentException e) {
        throw new IllegalBatchException(String.valueOf(e.getMessage()));
      }
    }
    return args;
  }

  /** The limits of a task. Throws {@link IllegalBatchException} if they are out of range. */
  public static ResourceLimits limits(Task task) {
    if (task.getTimeLimitMillis() < 1
        || task.getTimeLimitMillis() > LONGEST_MILLIS
        || task.getMemoryLimitMib() < 1
        || task.getOutputLimitMib() < 1
        || task.getOutputLimitMib() > Texts.MAX_BYTES >> 20) {
      throw new IllegalBatchException("the task's limits are out of range");
    }
    return new ResourceLimits(
        Duration.ofMillis(task.getTimeLimitMillis()),
        task.getMemoryLimitMib(),
        task.getOutputLimitMib());
  }

  private @Nullable Executable obtainIfAny(
      @Nullable ProgramRef ref, Texts texts, Runnable checkpoint)
      throws IOException, BuildException {
    return ref == null ? null : obtain(ref, texts, checkpoint);
  }

  private Executable obtain(ProgramRef ref, Texts texts, Runnable checkpoint)
      throws IOException, BuildException {
    Executable known = byHash.get(hashOf(ref));
    return known != null ? known : add(fetch(ref, texts), checkpoint);
  }

  /** Reads a stored program, and neither builds nor allows it. */
  public static Program fetch(ProgramRef ref, Texts texts) throws IOException {
    // Copying checks the content against the hash that was trusted.
    ByteArrayOutputStream bundle = new ByteArrayOutputStream();
    texts.copyBlob(ref.getSource(), bundle);
    return Program.fromBundle(ref.getName().toString(), bundle.toByteArray());
  }

  private static String hashOf(ProgramRef ref) {
    return ref.getSource().getSha256().toString();
  }
}
