package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.build.BuildCache;
import casestream.judge.feedback.FeedbackFolder;
import casestream.judge.feedback.Transcript;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import casestream.sandbox.Launch;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.dialogue.Dialogue;
import casestream.sandbox.dialogue.Ending;
import casestream.sandbox.dialogue.Party;
import casestream.sandbox.dialogue.Pipes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Runs a solver and the interactor against each other, each in an empty folder. As in {@link
 * ProgramRunner}, a run that something else may have spoilt is repeated.
 */
final class DialogueRunner implements Closeable {
  private final ColdStarter forSolver;
  private final ColdStarter forInteractor;

  /** A program can find the folder of its streams, so that holds nothing else. */
  private final ScratchFolder pipes;

  /** Reads what the interactor said, from its exit and from the folder that it ran in. */
  @FunctionalInterface
  interface Reader {
    Ruling read(ProgramExit interactor, FeedbackFolder folder) throws IOException;
  }

  /** How the solver and the interactor ended, and what they said to each other. */
  record Result(ProgramExit solver, Ruling ruling, Ending ending, Transcript transcript) {}

  DialogueRunner(BuildCache builds, Workspace workspace) throws IOException {
    forSolver = workspace.cold;
    forInteractor = new ColdStarter(builds, workspace.scratch);
    pipes = workspace.scratch.another();
  }

  /** The solver's {@code stdout} gets the start of what it wrote. No other stream is used. */
  Result run(RunRequest solver, RunRequest interactor, Reader reader, Cancellation cancellation)
      throws IOException {
    Build.Use<Result> once = () -> runOnce(solver, interactor, reader, cancellation);
    Build.Used<Build.Used<Result>> used = interactor.share(() -> solver.share(once));
    Result result = used.result().result();
    if (!used.isIntact()) {
      result = repairAndRun(interactor, once, cancellation).result();
    }
    if (!used.result().isIntact()) {
      Build.Used<Result> alone = repairAndRun(solver, once, cancellation);
      result = alone.result();
      return alone.isIntact()
          ? result
          : new Result(
              result.solver.afterChanging("its own files in the build cache"),
              result.ruling,
              result.ending,
              result.transcript);
    }
    boolean mayBeSpoilt =
        result.solver.exit().mayBeFromOutside() || result.ruling.ended().exit().mayBeFromOutside();
    return mayBeSpoilt ? solver.share(once).result() : result;
  }

  /** The interactor's folder, as its latest run left that. */
  Path interactorsFolder() {
    return forInteractor.latestFolder();
  }

  private static Build.Used<Result> repairAndRun(
      RunRequest damaged, Build.Use<Result> once, Cancellation cancellation) throws IOException {
    return damaged.executable().build().orElseThrow().repairAndUseAlone(once, cancellation);
  }

  private Result runOnce(
      RunRequest solver, RunRequest interactor, Reader reader, Cancellation cancellation)
      throws IOException {
    cancellation.check();
    Transcript transcript = new Transcript();
    ByteBuffer written = ByteBuffer.allocate(Trial.HEAD_BYTES);
    FeedbackFolder folder = new FeedbackFolder(forInteractor.freshFolder());
    Party solving =
        new Party(
            forSolver.spawner(cancellation),
            launch(solver, forSolver.freshFolder(), "program"),
            bytes -> {
              written.put(bytes.slice(0, Math.min(bytes.remaining(), written.remaining())));
              transcript.add(Transcript.Speaker.PROGRAM, bytes);
            });
    Party judging =
        new Party(
            forInteractor.spawner(cancellation),
            launch(interactor, folder.path(), "interactor"),
            bytes -> transcript.add(Transcript.Speaker.JURY, bytes));
    Ending ending = null;
    try {
      ending =
          Dialogue.run(
              solving,
              judging,
              exit -> reader.read(exitOf(exit, interactor), folder).verdict() == Verdict.AC,
              cancellation);
    } finally {
      forSolver.afterRun(ending == null ? null : ending.program());
      forInteractor.afterRun(ending == null ? null : ending.interactor());
    }
    Files.write(solver.stdout(), Arrays.copyOf(written.array(), written.position()));
    Ruling ruling = reader.read(exitOf(ending.interactor(), interactor), folder);
    return new Result(exitOf(ending.program(), solver), ruling, ending, transcript);
  }

  private Launch launch(RunRequest request, Path folder, String party) throws IOException {
    Pipes own = Pipes.in(pipes.folder("pipes"), party);
    Launch launch = request.executable().launch(request.callIn(folder), own.stdin(), own.stdout());
    request.contents().copyInto(folder);
    return launch;
  }

  private static ProgramExit exitOf(Exit exit, RunRequest request) {
    return ProgramExit.of(exit, request.limits(), request.executable());
  }

  @Override
  public void close() throws IOException {
    try (pipes) {
      forInteractor.close();
    }
  }
}
