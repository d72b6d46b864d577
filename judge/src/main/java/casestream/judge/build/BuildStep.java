package casestream.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.JavaSpawner;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.Spawner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs a compiler or a build script, and tells the program's faults from the machine's. */
final class BuildStep {
  private static final ResourceLimits LIMITS =
      new ResourceLimits(Duration.ofMinutes(2), 4096, 1024);

  private BuildStep() {}

  /** Returns what the step printed. If it fails, the message starts with {@code failure}. */
  static String run(List<String> words, Path folder, String failure, Cancellation cancellation)
      throws IOException, BuildException {
    cancellation.check();
    Path log = Files.createTempFile("casestream-build", ".log");
    Launch launch =
        new Launch(
            words,
            folder,
            Executable.ENVIRONMENT,
            Descriptor.NOTHING,
            Descriptor.file(log),
            LIMITS);
    // The native spawner is itself built by such a step.
    try (Spawner spawner = new JavaSpawner();
        InputStream printed = Files.newInputStream(log)) {
      Exit exit = spawner.run(launch, cancellation);
      String text = new String(printed.readNBytes(32 << 10), UTF_8).strip();
      if (exit.hasCode(0)) {
        return text;
      }
      cancellation.check();
      String said = (text + "\n" + exit.message()).strip();
      boolean explained = exit.cause() == Exit.Cause.EXITED && !said.isEmpty();
      String message =
          failure
              + ":\n"
              + (explained ? "" : words.get(0) + " " + exit.describe(LIMITS) + "\n")
              + said;
      if (exit.cause() == Exit.Cause.SIGNALLED || said.contains("No space left on device")) {
        // The machine is at fault, so nothing is known about the program.
        throw new IOException(message.strip());
      }
      throw exit.cause() == Exit.Cause.NOT_STARTED
          ? BuildException.unavailable(message.strip())
          : BuildException.compileError(message.strip());
    } finally {
      Files.deleteIfExists(log);
    }
  }
}
