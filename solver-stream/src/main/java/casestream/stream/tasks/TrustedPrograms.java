package casestream.stream.tasks;

import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.avro.Text;
import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.compare.DefaultComparison;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * The programs that this process may run, each built once. Anyone can write a record that names a
 * program, so {@link #obtain} is the only way from a record to something that can be launched.
 */
public final class TrustedPrograms {
  private final BuildCache builds;
  private final Predicate<String> trustedHashes;
  private final Map<String, Executable> byHash = new ConcurrentHashMap<>();

  /** Trusts the programs that are added, and those whose hashes pass the test. */
  public TrustedPrograms(BuildCache builds, Predicate<String> trustedHashes) {
    this.builds = builds;
    this.trustedHashes = trustedHashes;
  }

  /** A judge that shares this cache. The caller closes it. */
  public Judge newJudge() throws IOException {
    return new Judge(builds);
  }

  /** Builds a program that the user has named, and trusts it from now on. */
  public Executable add(Program program, Cancellation cancellation)
      throws IOException, BuildException {
    Executable executable = builds.build(program, cancellation);
    byHash.put(program.hash(), executable);
    return executable;
  }

  /** What a program that was added is launched as. */
  public Executable added(Program program) {
    return Objects.requireNonNull(byHash.get(program.hash()));
  }

  /** The name of one of a task's programs that may not run here. */
  public Optional<String> firstUntrusted(Task task) {
    return Tasks.programsOf(task).values().stream()
        .filter(ref -> !isTrusted(ref))
        .map(ref -> ref.getName().toString())
        .findFirst();
  }

  /** Fetches and builds what a task needs. Throws {@link UnsolvedBatchException} if it may not. */
  public JudgeSetup setupFor(Task task, TextStore texts, Cancellation cancellation)
      throws IOException, BuildException {
    Map<Role, ProgramRef> refs = Tasks.programsOf(task);
    // So that nothing is built for a task that will be refused.
    refs.values().forEach(this::requireTrusted);
    Convention convention = OutputComparison.of(task).judgesConvention();
    Map<Role, Executable> programs = new EnumMap<>(Role.class);
    for (Map.Entry<Role, ProgramRef> ref : refs.entrySet()) {
      programs.put(ref.getKey(), obtain(ref.getValue(), texts, cancellation));
    }
    return new JudgeSetup(programs, convention, compareArgs(task), Tasks.limitsOf(task));
  }

  private Executable obtain(ProgramRef ref, TextStore texts, Cancellation cancellation)
      throws IOException, BuildException {
    requireTrusted(ref);
    Executable known = byHash.get(hashOf(ref));
    return known != null ? known : add(fetch(ref, texts), cancellation);
  }

  /** Reads a stored program, and neither builds nor trusts it. */
  public static Program fetch(ProgramRef ref, TextStore texts) throws IOException {
    Program program =
        Program.fromBundle(ref.getName().toString(), texts.read(new Text(ref.getSource())));
    // Trust goes by the hash in the record, so it must not depend on how the store reads.
    if (!program.hash().equals(hashOf(ref))) {
      throw new IOException("the stored program '" + ref.getName() + "' does not have its hash");
    }
    return program;
  }

  private void requireTrusted(ProgramRef ref) {
    if (!isTrusted(ref)) {
      throw new UnsolvedBatchException(
          Outcome.UNSUPPORTED,
          "this worker may not run '"
              + ref.getName()
              + "': it was started without --accept-programs");
    }
  }

  private boolean isTrusted(ProgramRef ref) {
    return byHash.containsKey(hashOf(ref)) || trustedHashes.test(hashOf(ref));
  }

  private static String hashOf(ProgramRef ref) {
    return ref.getSource().getSha256().toString();
  }

  private static List<String> compareArgs(Task task) {
    List<String> args = OutputComparison.of(task).args();
    if (task.getChecker() == null) {
      try {
        DefaultComparison.parse(args);
      } catch (IllegalArgumentException e) {
        throw new IllegalBatchException(String.valueOf(e.getMessage()));
      }
    }
    return args;
  }
}
