package casestream.cli.programs;

import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.DataDirectory;
import casestream.cli.publish.Publication;
import casestream.judge.BuildException;
import casestream.judge.Builds;
import casestream.judge.Executable;
import casestream.judge.Program;
import casestream.stream.topics.Texts;
import casestream.stream.worker.Toolbox;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A command's programs: it builds those that the user names, and records that they were named. */
public final class Workbench {
  private final Terminal terminal;
  private final Path recorded;
  private final Toolbox toolbox;

  /** Which programs a command may run, beside those on its own command line. */
  public enum Trust {
    NO_OTHERS,
    /** Those that this user named to an earlier command. */
    RECORDED,
    ALL
  }

  /** Keeps builds and records in the user's data directory. */
  public Workbench(Terminal terminal, DataDirectory directory, Trust trust) throws IOException {
    this.terminal = terminal;
    this.recorded = directory.programsFolder();
    Predicate<String> trusted =
        switch (trust) {
          case NO_OTHERS -> hash -> false;
          case RECORDED ->
              hash -> hash.matches("[0-9a-f]{64}") && Files.exists(recorded.resolve(hash));
          case ALL -> hash -> true;
        };
    toolbox = new Toolbox(new Builds(directory.buildsFolder()), trusted);
  }

  public Toolbox toolbox() {
    return toolbox;
  }

  /** Builds a program, and lets the caller judge a failure. */
  public Executable build(Program program) throws IOException, BuildException {
    Executable executable = toolbox.add(program, terminal::checkpoint);
    Files.write(recorded.resolve(program.hash()), new byte[0]);
    return executable;
  }

  /** Loads and builds programs side by side. If one fails, so does the command. */
  public List<Optional<Program>> require(List<Optional<String>> specs, Flags flags) {
    return specs.parallelStream().map(spec -> spec.map(s -> require(s, flags))).toList();
  }

  /** Loads and builds a program. If that fails, so does the command. */
  public Program require(String spec, Flags flags) {
    try {
      return prepare(spec, flags);
    } catch (BuildException e) {
      throw refusal(e);
    }
  }

  /** Loads and builds a program, and lets the caller judge a failure. */
  Program prepare(String spec, Flags flags) throws BuildException {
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
  public Flags inherit(Flags own, String fix, Task task, Texts texts) throws IOException {
    List<String> words;
    try {
      words = Toolbox.fetch(task.getProgram(), texts).flagsFor(Program.load(fix, List.of()));
    } catch (BuildException e) {
      throw refusal(e);
    }
    if (words.isEmpty()) {
      return own;
    }
    if (toolbox.firstForbidden(task).isPresent()) {
      terminal.say(
          "warning: not using the original's compiler flags, which you never supplied: "
              + String.join(" ", words));
      return own;
    }
    terminal.say("using the original's compiler flags: " + String.join(" ", words));
    return new Flags(words, own.includes());
  }

  static Stop refusal(BuildException e) {
    return Stop.badInput(describe(e));
  }

  static String describe(BuildException e) {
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
  public void requireAllowed(String run, Task task) {
    Optional<String> forbidden = toolbox.firstForbidden(task);
    if (forbidden.isPresent()) {
      throw Stop.badInput(
          "run %s names the program '%s', which you never supplied; --accept-programs runs it anyway"
              .formatted(run, forbidden.get()));
    }
  }

  /** Stores a program with a run, under the name that its results will carry. */
  public static ProgramRef store(Publication run, String name, Program program) throws IOException {
    return new ProgramRef(
        name,
        run.connection().texts().putBlob(run.run(), new ByteArrayInputStream(program.bundle())));
  }

  /** The same for a role that may be vacant, under the program's own name. */
  public static @Nullable ProgramRef store(Publication run, Optional<Program> program)
      throws IOException {
    return program.isEmpty() ? null : store(run, program.get().name(), program.get());
  }
}
