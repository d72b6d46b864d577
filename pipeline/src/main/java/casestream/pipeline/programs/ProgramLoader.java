package casestream.pipeline.programs;

import casestream.avro.Task;
import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Builds the programs that the user names, and records that they were named and so may run. */
public final class ProgramLoader {
  private final Path recorded;
  private final TrustedPrograms trusted;
  private final Listener listener;
  private final Cancellation cancellation;

  /** Keeps builds and records in the user's data directory. */
  public ProgramLoader(
      DataDirectory directory, Trust trust, Listener listener, Cancellation cancellation)
      throws IOException {
    this.recorded = directory.programsFolder();
    this.listener = listener;
    this.cancellation = cancellation;
    Predicate<String> trustedHashes =
        switch (trust) {
          case NO_OTHERS -> hash -> false;
          case RECORDED ->
              hash -> hash.matches("[0-9a-f]{64}") && Files.exists(recorded.resolve(hash));
          case ALL -> hash -> true;
        };
    trusted = new TrustedPrograms(new BuildCache(directory.buildsFolder()), trustedHashes);
  }

  /** What has been built here, and what the command's {@link Trust} allows. */
  public TrustedPrograms trusted() {
    return trusted;
  }

  /** Builds a program, and leaves a failure to the caller. */
  public Executable build(Program program) throws IOException, BuildException {
    Executable executable = trusted.add(program, cancellation);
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

  /** Loads and builds a program. If that fails, so does the command. */
  public Program require(String spec, CompilerFlags flags) {
    try {
      return prepare(spec, flags);
    } catch (BuildException e) {
      throw refusal(e);
    }
  }

  /** Loads and builds a program, and leaves a failure to the caller. */
  public Program prepare(String spec, CompilerFlags flags) throws BuildException {
    try {
      Program program = Program.load(spec, flags.all());
      build(program);
      return program;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The flags for a fix of a task's program: those that it was compiled with, since a failure may
   * show only under them. Flags can make a compiler run code, so a stranger's are not taken.
   */
  public CompilerFlags inherit(CompilerFlags own, String fix, Task task, TextStore texts)
      throws IOException {
    List<String> words;
    try {
      words =
          TrustedPrograms.fetch(task.getProgram(), texts).flagsFor(Program.load(fix, List.of()));
    } catch (BuildException e) {
      throw refusal(e);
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
    return new CompilerFlags(words, own.includes());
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

  /** Refuses a stored task that names a program which this command may not run. */
  public void requireTrusted(String run, Task task) {
    Optional<String> untrusted = trusted.firstUntrusted(task);
    if (untrusted.isPresent()) {
      throw new BadInputException(
          "run %s names the program '%s', which you never supplied; --accept-programs runs it anyway"
              .formatted(run, untrusted.get()));
    }
  }
}
