package casestream.stream.tasks;

import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.Text;
import casestream.judge.answers.Entrant;
import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.compare.DefaultComparison;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Validator;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The programs that this process may run, and whether each is confined. Anyone can write a record
 * that names a program, so {@link #obtain} is the only way from a record to something that can be
 * launched. A task can ask for more confinement than this process applies, but never for less.
 */
public final class TrustedPrograms {
  private static final int MOST_FETCHED = 200;

  private record Key(String hash, boolean confined) {}

  /** A stored program is built anew for each run, in case a header on this machine has changed. */
  private record Stored(String run, String hash, SandboxScope asked) {}

  /** Its lock lets one thread fetch and build for all. */
  private static final class Fetched {
    private @Nullable Executable executable;
  }

  private final BuildCache builds;
  private final Predicate<String> trustedHashes;
  private final boolean confinesAll;
  private final Map<String, Program> named = new ConcurrentHashMap<>();
  private final Map<Key, Executable> builtForNamed = new ConcurrentHashMap<>();
  private final Map<Stored, Fetched> fetched = new ConcurrentHashMap<>();
  private volatile Sandbox sandbox = Sandbox.PLAIN;

  /** Trusts the programs that are added, and those whose hashes pass the test. */
  public TrustedPrograms(BuildCache builds, Predicate<String> trustedHashes, boolean confinesAll) {
    this.builds = builds;
    this.trustedHashes = trustedHashes;
    this.confinesAll = confinesAll;
  }

  /** A judge that shares this cache. The caller closes it. */
  public Judge newJudge() throws IOException {
    return new Judge(builds);
  }

  /**
   * Keeps the confined programs that are built from now on from reading these files and folders.
   */
  public synchronized void hide(Collection<Path> paths) throws IOException {
    sandbox = sandbox.hiding(paths);
  }

  /** Why this machine cannot confine programs; empty if it can. */
  public Optional<String> obstacleToSandbox(Cancellation cancellation) throws IOException {
    return builds.obstacleToSandbox(cancellation);
  }

  /**
   * Builds a program that the user has named, and trusts it from now on.
   *
   * @param asked the confinement that a task asks for this program; NONE if no task does
   */
  public Executable add(Program program, SandboxScope asked, Cancellation cancellation)
      throws IOException, BuildException {
    Key key = new Key(program.hash(), confines(program, asked, cancellation));
    Executable executable = builtForNamed.get(key);
    if (executable == null) {
      executable = build(program, key, cancellation);
      builtForNamed.put(key, executable);
    }
    named.put(program.hash(), program);
    return executable;
  }

  /** The executable of a program that was added with {@code SandboxScope.NONE}. */
  public Executable added(Program program) {
    return Objects.requireNonNull(builtForNamed.get(new Key(program.hash(), confinesAll)));
  }

  /** The name of one of a task's programs that may not run here. */
  public Optional<String> firstUntrusted(Task task) {
    return Tasks.allProgramsOf(task)
        .filter(ref -> !isTrusted(ref))
        .map(ref -> ref.getName().toString())
        .findFirst();
  }

  /**
   * Fetches and builds what a task of a run needs. Throws {@link UnsolvedBatchException} if it may
   * not. The test's files are not fetched.
   */
  public JudgeSetup setupFor(String run, Task task, TextStore texts, Cancellation cancellation)
      throws IOException, BuildException {

    // So that nothing is built for a task that will be refused.
    Tasks.allProgramsOf(task).forEach(this::requireTrusted);
    Convention convention = OutputComparison.of(task).convention();
    TaskOptions options = TaskOptions.of(task);
    requireConsistent(task, convention, options);
    Map<Role, Executable> programs = new EnumMap<>(Role.class);
    SandboxScope ofJury =
        options.sandbox() == SandboxScope.ALL ? SandboxScope.ALL : SandboxScope.NONE;
    for (Map.Entry<Role, ProgramRef> ref : Tasks.programsOf(task).entrySet()) {
      SandboxScope asked = ref.getKey() == Role.PROGRAM ? options.sandbox() : ofJury;
      programs.put(ref.getKey(), obtain(run, ref.getValue(), asked, texts, cancellation));
    }
    List<Validator> validators = new ArrayList<>();
    for (StoredValidator stored : task.getValidators()) {
      ProgramRef ref = stored.getProgram();
      validators.add(
          new Validator(
              ref.getName().toString(),
              obtain(run, ref, ofJury, texts, cancellation),
              TestConditions.arguments(stored.getArgs())));
    }
    return new JudgeSetup(programs, convention, compareArgs(task), Tasks.limitsOf(task))
        .withValidators(validators)
        .withConditions(TestConditions.of(task).withoutFiles())
        .withFiles(options.files())
        .withWarmStarts(options.warm());
  }

  /** The same for the further programs under test, which are confined as the first is. */
  public List<Entrant> othersFor(String run, Task task, TextStore texts, Cancellation cancellation)
      throws IOException, BuildException {
    List<Entrant> others = new ArrayList<>();
    for (ProgramRef ref : task.getOthers()) {
      others.add(
          new Entrant(
              ref.getName().toString(),
              obtain(run, ref, Tasks.sandboxOf(task), texts, cancellation)));
    }
    return others;
  }

  /**
   * A warning if a task wants its program confined and this worker cannot do that. There is none
   * for a program named to this command, which has already warned.
   */
  public Optional<String> warningAboutSandbox(Task task, Cancellation cancellation)
      throws IOException {
    return Tasks.sandboxOf(task) == SandboxScope.PROGRAM
            && !named.containsKey(hashOf(task.getProgram()))
        ? obstacleToSandbox(cancellation)
            .map(why -> "a worker runs programs without the sandbox: " + why)
        : Optional.empty();
  }

  private Executable obtain(
      String run, ProgramRef ref, SandboxScope asked, TextStore texts, Cancellation cancellation)
      throws IOException, BuildException {
    requireTrusted(ref);
    Program own = named.get(hashOf(ref));
    if (own != null) {
      return add(own, asked, cancellation);
    }
    if (fetched.size() >= MOST_FETCHED) {
      fetched.clear();
    }
    Fetched known =
        fetched.computeIfAbsent(new Stored(run, hashOf(ref), asked), none -> new Fetched());
    synchronized (known) {
      if (known.executable == null) {
        Program program = fetch(ref, texts);
        Key key = new Key(program.hash(), confines(program, asked, cancellation));
        known.executable = build(program, key, cancellation);
      }
      return known.executable;
    }
  }

  private boolean confines(Program program, SandboxScope asked, Cancellation cancellation)
      throws IOException, BuildException {
    if (asked == SandboxScope.PROGRAM && !confinesAll) {
      return program.isFromSource() && obstacleToSandbox(cancellation).isEmpty();
    }
    if (asked == SandboxScope.NONE && !confinesAll) {
      return false;
    }
    Optional<String> obstacle = obstacleToSandbox(cancellation);
    if (obstacle.isPresent()) {
      throw BuildException.unavailable("programs cannot be confined here: " + obstacle.get());
    }
    return true;
  }

  private Executable build(Program program, Key key, Cancellation cancellation)
      throws IOException, BuildException {
    return builds.build(program, key.confined ? sandbox : null, cancellation);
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
              + "': it was started without --sandbox or --accept-programs");
    }
  }

  private boolean isTrusted(ProgramRef ref) {
    return named.containsKey(hashOf(ref)) || trustedHashes.test(hashOf(ref));
  }

  private static String hashOf(ProgramRef ref) {
    return ref.getSource().getSha256().toString();
  }

  private static void requireConsistent(Task task, Convention convention, TaskOptions options) {
    boolean takesChecker = convention == Convention.TESTLIB || task.getChecker() == null;
    if (task.getInteractor() != null
        && (convention == Convention.CMS || !takesChecker || options.files().isGiven())) {
      throw new IllegalBatchException(
          "an interactor goes with standard streams, and with the testlib convention or, without a checker, the ICPC one");
    }
  }

  private static List<String> compareArgs(Task task) {
    List<String> args = OutputComparison.of(task).args();
    if (task.getChecker() == null && task.getInteractor() == null) {
      try {
        DefaultComparison.parse(args);
      } catch (IllegalArgumentException e) {
        throw new IllegalBatchException(String.valueOf(e.getMessage()));
      }
    }
    return args;
  }
}
