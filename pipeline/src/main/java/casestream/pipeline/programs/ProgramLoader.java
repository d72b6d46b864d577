package casestream.pipeline.programs;

import casestream.avro.Task;
import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.Languages;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.SandboxScope;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Builds the programs that the user names, and records that they were named and so may run. */
public final class ProgramLoader {
  private final Path recorded;
  private final TrustedPrograms trusted;
  private final boolean confinesAll;
  private final Listener listener;
  private final Cancellation cancellation;
  private WithheldFiles withheld = WithheldFiles.NONE;
  private Runnable beforeBuilding = () -> {};

  /** Loads one program, without the files that the predicate names. */
  @FunctionalInterface
  private interface Loading {
    Program load(Predicate<Path> isWithheld) throws IOException, BuildException;
  }

  /**
   * Keeps builds and records in the user's data directory.
   *
   * @param confinesAll if this machine cannot do that, the command ends here
   */
  public ProgramLoader(
      DataDirectory directory,
      Trust trust,
      boolean confinesAll,
      Listener listener,
      Cancellation cancellation)
      throws IOException {
    this.recorded = directory.programsFolder();
    this.confinesAll = confinesAll;
    this.listener = listener;
    this.cancellation = cancellation;
    if (trust != Trust.NO_OTHERS) {
      // A mistake in the user's languages ends the command now, and not at a worker's first batch.
      Languages.table();
    }
    Predicate<String> trustedHashes =
        switch (trust) {
          case NO_OTHERS -> hash -> false;
          case RECORDED ->
              hash -> hash.matches("[0-9a-f]{64}") && Files.exists(recorded.resolve(hash));
          case ALL -> hash -> true;
        };
    trusted =
        new TrustedPrograms(new BuildCache(directory.buildsFolder()), trustedHashes, confinesAll);
    withhold(List.of(directory.root()), List.of());
    if (confinesAll) {
      requireSandbox();
    }
  }

  private void requireSandbox() throws IOException {
    Optional<String> obstacle = trusted.obstacleToSandbox(cancellation);
    if (obstacle.isPresent()) {
      throw new UnfinishedException(
          "programs cannot be confined here, so none was run: " + obstacle.get());
    }
  }

  /**
   * Keeps files from the confined programs that are loaded after this.
   *
   * @param packages folders from which a program under test may still take headers
   */
  public void withhold(Collection<Path> secrets, Collection<Path> packages) throws IOException {
    withheld = withheld.with(secrets, packages);
    trusted.hide(secrets);
    trusted.hide(packages);
  }

  /** Has {@code action} run before each build, in the thread that builds. */
  public void beforeBuilding(Runnable action) {
    beforeBuilding = action;
  }

  /** What has been built here, and what the command's {@link Trust} allows. */
  public TrustedPrograms trusted() {
    return trusted;
  }

  /** Builds a program, and leaves a failure to the caller. */
  public Executable build(Program program) throws IOException, BuildException {
    return build(program, SandboxScope.NONE);
  }

  private Executable build(Program program, SandboxScope sandbox)
      throws IOException, BuildException {
    beforeBuilding.run();
    Executable executable = trusted.add(program, sandbox, cancellation);
    Files.write(recorded.resolve(program.hash()), new byte[0]);
    return executable;
  }

  /** What a program that this loader has built is launched as. */
  public Executable built(Program program) {
    return trusted.added(program);
  }

  /** Loads and builds programs side by side. If one fails, so does the command. */
  public Map<Role, Program> require(Map<Role, String> specs, CompilerFlags flags) {
    return specs.entrySet().parallelStream()
        .collect(Collectors.toMap(Map.Entry::getKey, spec -> require(spec.getValue(), flags)));
  }

  /** Loads and builds a program of the jury. If that fails, so does the command. */
  public Program require(String spec, CompilerFlags flags) {
    try {
      Program program = Program.load(spec, flags.all());
      build(program);
      return program;
    } catch (BuildException e) {
      throw refusal(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same for a program under test, in a task with these options. */
  public Program requireUnderTest(String spec, CompilerFlags flags, TaskOptions options)
      throws IOException {
    try {
      Program program = loadUnderTest(spec, flags, options);
      buildUnderTest(program, flags, options);
      return program;
    } catch (BuildException e) {
      throw refusal(e);
    }
  }

  /** Loads a program under test. If it will be confined, it comes without the withheld files. */
  public Program loadUnderTest(String spec, CompilerFlags flags, TaskOptions options)
      throws IOException, BuildException {
    return loadWithholding(
        spec,
        flags,
        options,
        isWithheld -> Program.load(spec, flags.all(), flags.language(), isWithheld));
  }

  /** The same for a program that is judged on a package. */
  public Program loadUnderTest(
      Path path, PackageHints hints, CompilerFlags flags, TaskOptions options)
      throws IOException, BuildException {
    PackageHints own = hints.withLanguage(flags.language());
    return loadWithholding(
        path.toString(),
        flags,
        options,
        isWithheld -> Program.load(path, flags.all(), own, isWithheld));
  }

  private Program loadWithholding(
      String spec, CompilerFlags flags, TaskOptions options, Loading loading)
      throws IOException, BuildException {
    boolean confined =
        confinesAll
            || (options.sandbox() != SandboxScope.NONE
                && trusted.obstacleToSandbox(cancellation).isEmpty());
    Set<Path> offered = Sandbox.realPaths(flags.includes());
    Set<Path> refused = new TreeSet<>();
    Predicate<Path> isWithheld =
        file -> {
          if (confined && withheld.contains(file, offered)) {
            refused.add(file);
          }
          return refused.contains(file);
        };
    Program program = loading.load(isWithheld).withDebug(flags.debug());
    refused.forEach(
        file ->
            listener.warning(
                "%s is built without %s: a confined program gets only headers, libraries and what is in an --include folder, and never a test or another program"
                    .formatted(spec, file)));
    return program;
  }

  /** Builds a program under test, and leaves a failure to the caller. */
  public Executable buildUnderTest(Program program, CompilerFlags flags, TaskOptions options)
      throws IOException, BuildException {
    if (program.isCommand() && options.files().isGiven()) {
      throw new BadInputException(
          "a command in quotes runs in your folder, so --input-file and --output-file cannot serve it; name a source file or an executable");
    }
    if (flags.debug() && !program.isFromSource()) {
      listener.warning(
          "--debug does nothing for " + program.name() + ", which is not built from source");
    }
    return build(program, options.sandbox());
  }

  /**
   * The flags for a fix of a task's program: those that it was compiled with, since a failure may
   * show only under them. Flags can make a compiler run code, so a stranger's are not taken.
   */
  public CompilerFlags inherit(CompilerFlags given, String fix, Task task, TextStore texts)
      throws IOException {
    Program original = TrustedPrograms.fetch(task.getProgram(), texts);
    List<String> words;
    try {
      words = original.flagsFor(Program.load(fix, List.of(), given.language(), file -> false));
    } catch (BuildException e) {
      throw refusal(e);
    }
    CompilerFlags own = given.withDebug(given.debug() || original.contents().debug());
    if (own.debug() && !given.debug()) {
      listener.info("using --debug, as the original did");
    }
    if (words.isEmpty()) {
      return own;
    }
    if (trusted.firstUntrusted(task).isPresent()) {
      listener.warning(
          "not using the original's compiler flags, which you never supplied: "
              + String.join(" ", words));
      return own;
    }
    listener.info("using the original's compiler flags: " + String.join(" ", words));
    return own.withWords(words);
  }

  /** The error that ends a command whose program cannot be built. */
  public static BadInputException refusal(BuildException e) {
    return new BadInputException(describe(e));
  }

  /** Why a program cannot be built, with a hint if there is one. */
  public static String describe(BuildException e) {
    String message = String.valueOf(e.getMessage());
    boolean lacksTestlib =
        message.contains("testlib.h: No such file")
            || message.contains("'testlib.h' file not found");
    return (e.isCompileError() ? "CE: " : "")
        + message
        + (lacksTestlib
            ? "\nPut testlib.h beside the source, or give its folder with --include."
            : "");
  }

  /**
   * Refuses a stored task that names a program which this command may not run, or cannot confine.
   */
  public void requireTrusted(String run, Task task) throws IOException {
    if (Tasks.sandboxOf(task) == SandboxScope.ALL) {
      requireSandbox();
    }
    Optional<String> untrusted = trusted.firstUntrusted(task);
    if (untrusted.isPresent()) {
      throw new BadInputException(
          "run %s names the program '%s', which you never supplied; --accept-programs runs it anyway"
              .formatted(run, untrusted.get()));
    }
  }
}
