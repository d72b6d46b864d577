package casestream.judge.build.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.JavaSpawner;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.Spawner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Runs a compiler or a build script, and tells the program's faults from the machine's.
 *
 * @param readable what a confined step may read beyond its access
 */
public record BuildStep(Access access, Spawners spawners, List<Path> readable) {
  /** The native spawner is itself built by a step, so only a confined step uses it. */
  public static final Spawners UNCONFINED = cancellation -> new JavaSpawner();

  private static final ResourceLimits LIMITS =
      new ResourceLimits(Duration.ofMinutes(2), 4096, 1024);
  private static final int MESSAGE_CHARS = 32 << 10;
  private static final long ROOM_BYTES = 256L << 20;

  /**
   * What gcc and clang say when one of their parts is killed. A source can make them say it too, so
   * it earns a second try and no more.
   */
  private static final Pattern KILLED_PART =
      Pattern.compile(
          "(Killed|Terminated) signal terminated program|unable to execute command: Killed");

  /** Gives the spawner for one step. */
  @FunctionalInterface
  public interface Spawners {
    Spawner open(Cancellation cancellation) throws IOException;
  }

  /**
   * One process of a build.
   *
   * @param ownFolder where it may write, if it is confined
   * @param isOwnScript whether the program supplies it, and so is to blame if it is killed twice
   * @param listsInputs whether its stdout lists the files that it read, and is no message
   */
  public record Command(
      List<String> words, Path folder, Path ownFolder, boolean isOwnScript, boolean listsInputs) {}

  /** The same step, with some variables set. */
  public BuildStep with(Map<String, String> variables) {
    return new BuildStep(access.with(variables), spawners, readable);
  }

  /** Returns what the step printed. If it fails, the message starts with {@code failure}. */
  public String run(Command command, String failure, Cancellation cancellation)
      throws IOException, BuildException {
    cancellation.check();
    Path log = Files.createTempFile("casestream-build", ".log");
    try (Spawner spawner = spawners.open(cancellation);
        InputStream printed = Files.newInputStream(log)) {
      Launch launch = launch(command, log);
      Exit exit = spawner.run(launch, cancellation);
      if (exit.mayBeFromOutside()
          || (!exit.hasCode(0) && KILLED_PART.matcher(exit.stderr()).find())) {
        exit = spawner.run(launch, cancellation);
      }
      cancellation.check();
      String text = new String(printed.readNBytes(16 << 20), UTF_8).strip();
      if (!exit.hasCode(0)) {
        refuse(command, failure, exit, command.listsInputs() ? "" : text);
      }
      if (access.isConfined()) {
        requireOwnFiles(command.ownFolder(), failure);
      }
      return text;
    } finally {
      Files.deleteIfExists(log);
    }
  }

  private Launch launch(Command command, Path log) {
    return new Launch(
        command.words(),
        command.folder(),
        access.environmentIn(command.ownFolder()),
        Descriptor.NOTHING,
        Descriptor.file(log),
        LIMITS,
        access.confinement(command.ownFolder(), 2 * LIMITS.outputBytes(), readable));
  }

  private void refuse(Command command, String failure, Exit exit, String stdout)
      throws IOException, BuildException {
    String said =
        (stdout.substring(0, Math.min(stdout.length(), MESSAGE_CHARS)) + "\n" + exit.message())
            .strip();
    boolean explained = exit.cause() == Exit.Cause.EXITED && !said.isEmpty();
    String ending = explained ? "" : command.words().get(0) + " " + exit.describe(LIMITS) + "\n";
    String message = (failure + ":\n" + ending + said).strip();
    boolean wasPrevented =
        exit.mayBeFromOutside() || stdout.startsWith("Error occurred during initialization of VM");
    if ((wasPrevented && !command.isOwnScript()) || isOutOfRoom(said, command.ownFolder())) {
      // The machine is at fault, so nothing is known about the program.
      throw new IOException(message);
    }
    if (exit.cause() == Exit.Cause.NOT_STARTED) {
      throw command.isOwnScript()
          ? BuildException.compileError(
              failure
                  + ": its build script cannot start; its first line must name an interpreter that exists, and must not end in CR LF")
          : BuildException.unavailable(message);
    }
    throw BuildException.compileError(
        access.isConfined() && said.contains("Permission denied")
            ? message
                + "\nIt was built in the sandbox, which has only the system's files and its own; --include DIR adds a folder of headers."
            : message);
  }

  /** A source can make its compiler say anything, so the disk is asked too. */
  private static boolean isOutOfRoom(String said, Path folder) {
    File temporary = new File(System.getenv().getOrDefault("TMPDIR", "/tmp"));
    return said.contains("No space left on device")
        && Math.min(folder.toFile().getUsableSpace(), temporary.getUsableSpace()) < ROOM_BYTES;
  }

  /** Through a link, this process or the program would reach a file that the step could not. */
  private static void requireOwnFiles(Path folder, String failure) throws BuildException {
    try {
      for (Path path : FileStamps.tree(folder)) {
        if (!(Files.isRegularFile(path) || Files.isDirectory(path))
            || !path.toRealPath().startsWith(folder)) {
          throw BuildException.compileError(
              failure
                  + ": in the sandbox, a build may not leave a link out of its folder, or a special file, such as "
                  + path.getFileName());
        }
      }
    } catch (IOException e) {
      throw BuildException.compileError(failure + ": it left a folder that cannot be read");
    }
  }
}
