package casestream.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a judge runs processes: its spawner, and the files that every trial reuses. */
final class Bench implements Closeable {
  final Scratch scratch;
  final Path input;
  final Path expected;
  final Path output;

  /** Stands for a file that a trial did not get to, so that no older one is taken for it. */
  final Path empty;

  private final Builds builds;
  private final Path stderr;
  private final Path workFolder;
  private @Nullable Spawner spawner;

  Bench(Builds builds) throws IOException {
    this.builds = builds;
    scratch = new Scratch();
    input = Files.createFile(scratch.file("input"));
    expected = Files.createFile(scratch.file("expected"));
    output = Files.createFile(scratch.file("output"));
    empty = Files.createFile(scratch.file("empty"));
    stderr = scratch.file("stderr");
    workFolder = scratch.folder("work");
  }

  Exit run(
      Executable executable,
      List<String> args,
      Path stdin,
      Path stdout,
      ResourceLimits limits,
      Runnable checkpoint)
      throws IOException {
    checkpoint.run();
    if (spawner == null) {
      spawner = builds.spawner(checkpoint);
    }
    // No run may find what another has left.
    Scratch.deleteContents(workFolder);
    Launch launch = executable.launch(args, workFolder, stdin, scratch.renew(stdout), limits);
    Exit exit = spawner.run(launch, checkpoint);
    if (exit.cause() == Exit.Cause.NOT_STARTED) {
      // Its output may never have been opened, and would be missing or an earlier run's.
      Files.write(stdout, new byte[0]);
    }
    return exit;
  }

  /** Runs the program under test, and judges all but its output. */
  Trial runProgram(Setup setup, Path stdin, Path answer, Runnable checkpoint) throws IOException {
    Exit exit = run(setup.program(), List.of(), stdin, output, setup.limits(), checkpoint);
    Verdict verdict = exit.verdict();
    String detail = "";
    if (verdict != Verdict.AC) {
      scratch.requireRoom();
      detail = "the program " + exit.describe(setup.limits());
    }
    return new Trial(
        verdict, detail, exit.cpuMicros(), exit.peakKib(), stdin, answer, output, stderrOf(exit));
  }

  /** A run that ended well, failed for its output. */
  Trial wrong(Trial run, String why) throws IOException {
    return overrule(run, Verdict.WA, why, run.stderr());
  }

  /** A run whose output the checker failed to judge. */
  Trial unjudged(Trial run, String why, Exit checker) throws IOException {
    return overrule(run, Verdict.JE, why, stderrOf(checker));
  }

  /** A fault that came before the program could run. */
  Trial judgeError(String why, Exit culprit, Path stdin) throws IOException {
    scratch.requireRoom();
    return new Trial(Verdict.JE, why, 0, 0, stdin, empty, empty, stderrOf(culprit));
  }

  @Override
  public void close() throws IOException {
    try (scratch) {
      if (spawner != null) {
        spawner.close();
      }
    }
  }

  private Trial overrule(Trial run, Verdict verdict, String why, Path errors) throws IOException {
    scratch.requireRoom();
    return new Trial(
        verdict, why, run.cpuMicros(), run.peakKib(), run.input(), run.expected(), output, errors);
  }

  private Path stderrOf(Exit exit) throws IOException {
    return exit.stderr().isEmpty()
        ? empty
        : Files.writeString(scratch.renew(stderr), exit.stderr(), ISO_8859_1);
  }
}
