package casestream.cli.programs;

import casestream.avro.Convention;
import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.ResourceLimits;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the tasks of batches, and says how many cases such a batch should hold. */
public final class Tasks {
  private static final int MOST_PROCESSES = 128;
  private static final int MOST_CASES = 5_000;

  private Tasks() {}

  /** The programs around the one under test, and how its output is compared. */
  public record Jury(
      @Nullable ProgramRef generator,
      @Nullable ProgramRef reference,
      @Nullable ProgramRef checker,
      @Nullable ProgramRef validator,
      Convention convention,
      List<String> compareArgs) {

    /** For a built-in problem, or when nothing is compared. */
    public static final Jury NONE = new Jury(null, null, null, null, Convention.TESTLIB, List.of());

    Jury preceding(List<String> first) {
      List<String> all = Stream.concat(first.stream(), compareArgs.stream()).toList();
      return new Jury(generator, reference, checker, validator, convention, all);
    }
  }

  /** A task. */
  public static Task of(
      TaskKind kind, ProgramRef program, Jury jury, ResourceLimits limits, boolean keepGoing) {
    return new Task(
        kind,
        program,
        jury.generator,
        jury.reference,
        jury.checker,
        jury.validator,
        jury.convention,
        List.<CharSequence>copyOf(jury.compareArgs),
        limits.time().toMillis(),
        limits.memoryMib(),
        limits.outputMib(),
        keepGoing);
  }

  /**
   * Nobody knows beforehand how slow a program is. Small batches at first share a short run among
   * the workers and bring an early failure back at once; larger ones later cost less each.
   */
  static IntUnaryOperator growing(int casesPerProcess) {
    return sequence -> {
      long processes = Math.min(MOST_PROCESSES, 1 + (long) sequence * sequence / 16);
      return (int) Math.min(MOST_CASES, processes * casesPerProcess);
    };
  }

  /** For a known number of files: enough batches for any pool, and none of them long. */
  static IntUnaryOperator sharing(long files) {
    int each = (int) Math.max(1, Math.min(32, files / 64));
    return sequence -> each;
  }
}
