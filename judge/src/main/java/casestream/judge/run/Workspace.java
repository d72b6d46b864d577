package casestream.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.Spawner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A judge's spawner, and the files that every trial reuses. */
final class Workspace implements Closeable {
  final ScratchFolder scratch;
  final Path input;
  final Path expected;
  final Path output;

  /** Stands for a file that a trial did not get to, so that no older one is taken for it. */
  final Path empty;

  private final BuildCache builds;
  private final Path stderr;
  private final Path workFolder;
  private @Nullable Spawner spawner;

  Workspace(BuildCache builds) throws IOException {
    this.builds = builds;
    scratch = new ScratchFolder();
    input = Files.createFile(scratch.file("input"));
    expected = Files.createFile(scratch.file("expected"));
    output = Files.createFile(scratch.file("output"));
    empty = Files.createFile(scratch.file("empty"));
    stderr = scratch.file("stderr");
    workFolder = scratch.folder("work");
  }

  /** Runs one process in an empty folder. With no {@code stdout}, its output is discarded. */
  Exit run(
      Executable executable,
      List<String> args,
      Descriptor stdin,
      @Nullable Path stdout,
      ResourceLimits limits,
      Cancellation cancellation)
      throws IOException {
    cancellation.check();
    if (spawner == null) {
      spawner = builds.spawner(cancellation);
    }
    // No run may find what another has left.
    ScratchFolder.deleteContents(workFolder);
    Descriptor out = stdout == null ? Descriptor.NOTHING : Descriptor.file(scratch.renew(stdout));
    Exit exit = spawner.run(executable.launch(args, workFolder, stdin, out, limits), cancellation);
    if (exit.cause() == Exit.Cause.NOT_STARTED && stdout != null) {
      // Its output may never have been opened, and would be missing or an earlier run's.
      Files.write(stdout, new byte[0]);
    }
    return exit;
  }

  /** Runs the program of a role, under that role's limits. */
  Exit run(
      JudgeSetup setup,
      Role role,
      List<String> args,
      Descriptor stdin,
      @Nullable Path stdout,
      Cancellation cancellation)
      throws IOException {
    return run(setup.get(role), args, stdin, stdout, setup.limitsOf(role), cancellation);
  }

  /** Runs the program under test, and judges all but its output. */
  Trial runProgram(JudgeSetup setup, Path stdin, Path answer, Cancellation cancellation)
      throws IOException {
    Exit exit = run(setup, Role.PROGRAM, List.of(), Descriptor.file(stdin), output, cancellation);
    Verdict verdict = verdictOf(exit);
    Diagnosis diagnosis = Diagnosis.NONE;
    if (verdict != Verdict.AC) {
      scratch.requireRoom();
      diagnosis = Diagnosis.of(Role.PROGRAM, "the program " + exit.describe(setup.limits()));
    }
    return new Trial(
        verdict,
        diagnosis,
        Checking.DONE,
        exit.cpuMicros(),
        exit.peakKib(),
        stdin,
        answer,
        output,
        stderrOf(exit));
  }

  private static Verdict verdictOf(Exit exit) {
    return switch (exit.cause()) {
      case EXITED, SIGNALLED ->
          exit.hasCode(0) ? Verdict.AC : exit.wasRefusedMemory() ? Verdict.MLE : Verdict.RTE;
      case CPU, WALL -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT -> Verdict.OLE;
      case NOT_STARTED, CANCELLED -> Verdict.JE;
    };
  }

  /** The trial of a program that ended well, but whose output is wrong. */
  Trial wrong(Trial run, OutputFault fault) throws IOException {
    return overrule(
        run, Verdict.WA, new Diagnosis(Role.PROGRAM, fault.line(), fault.message()), run.stderr());
  }

  /** The trial of a program whose output the checker failed to judge. */
  Trial checkerError(Trial run, String why, Exit checker) throws IOException {
    return overrule(run, Verdict.JE, Diagnosis.of(Role.CHECKER, why), stderrOf(checker));
  }

  /** The trial of a program that never ran, because a program of the jury failed before it. */
  Trial juryError(Role culprit, String why, Exit exit, Path stdin) throws IOException {
    scratch.requireRoom();
    return new Trial(
        Verdict.JE,
        Diagnosis.of(culprit, why),
        Checking.DONE,
        0,
        0,
        stdin,
        empty,
        empty,
        stderrOf(exit));
  }

  /** Copies a trial's files to a named place, where they last until that place is used again. */
  Trial keep(Trial trial, String place) throws IOException {
    Path kept = scratch.folder("kept-" + place);
    return new Trial(
        trial.verdict(),
        trial.diagnosis(),
        trial.checking(),
        trial.cpuMicros(),
        trial.peakKib(),
        copy(trial.input(), kept.resolve("input")),
        copy(trial.expected(), kept.resolve("expected")),
        copy(trial.output(), kept.resolve("output")),
        copy(trial.stderr(), kept.resolve("stderr")));
  }

  private static Path copy(Path from, Path to) throws IOException {
    return Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
  }

  @Override
  public void close() throws IOException {
    try (scratch) {
      if (spawner != null) {
        spawner.close();
      }
    }
  }

  private Trial overrule(Trial run, Verdict verdict, Diagnosis why, Path errors)
      throws IOException {
    scratch.requireRoom();
    return new Trial(
        verdict,
        why,
        run.checking(),
        run.cpuMicros(),
        run.peakKib(),
        run.input(),
        run.expected(),
        output,
        errors);
  }

  private Path stderrOf(Exit exit) throws IOException {
    return exit.stderr().isEmpty()
        ? empty
        : Files.writeString(scratch.renew(stderr), exit.stderr(), ISO_8859_1);
  }
}
