package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.build.Executable;
import casestream.judge.compare.Quoting;
import casestream.judge.warm.NotServableException;
import casestream.judge.warm.WarmHistory;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.ScratchFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Serves runs from resident processes where that cannot change a verdict, and starts new processes
 * for the others. A warm result is only provisional: before a trial may fail, {@link #confirm} must
 * find the same results in new processes.
 */
final class WarmRunner implements Closeable {
  /** Beside the reading of more, the start of a process is no cost. */
  private static final long MOST_INPUT_BYTES = 1 << 20;

  /** Each keeps its memory, so any further programs get new processes. */
  private static final int MOST_RESIDENTS = 12;

  private static final String DIFFERS =
      "it gave another result in a new process, as a program that draws unseeded random numbers does";

  private final ProgramRunner runner;
  private final ColdStarter cold;
  private final ScratchFolder streams;
  private final Path warmOutput;
  private final BiConsumer<Warning, String> warnings;
  private final Map<Use, WarmStarter> starters = new HashMap<>();
  private final Map<Role, WarmRun> provisional = new LinkedHashMap<>();

  /** A program in a role. One that writes an answer and is then judged has two uses. */
  private record Use(Role role, Executable program, boolean underTest) {
    Use(Role role, RunRequest request) {
      this(role, request.executable(), request.underTest());
    }
  }

  private record WarmRun(Role role, RunRequest request, ProgramExit ended) {}

  /** A run in a new process, and whether it gave what the warm run did. */
  private record Repeated(ProgramExit ended, boolean agrees) {}

  /** {@code warmOutput} is a file of its own, which no program may find. */
  WarmRunner(
      ProgramRunner runner,
      ColdStarter cold,
      ScratchFolder streams,
      Path warmOutput,
      BiConsumer<Warning, String> warnings) {
    this.runner = runner;
    this.cold = cold;
    this.streams = streams;
    this.warmOutput = warmOutput;
    this.warnings = warnings;
  }

  ProgramExit run(Role role, RunRequest request, Cancellation cancellation) throws IOException {
    provisional.remove(role);
    WarmHistory history = request.executable().warmHistory();
    WarmHistory.Plan plan = suitsWarmStart(request) ? history.plan() : WarmHistory.Plan.COLD;
    ProgramExit warm = plan == WarmHistory.Plan.COLD ? null : serve(role, request, cancellation);
    if (warm == null) {
      ProgramExit ended = runner.run(request, cancellation);
      history.ranCold(ended.exit().cpuMicros());
      return ended;
    }
    WarmRun run = new WarmRun(role, request, warm);
    // The jury also speaks through exit codes. If that fails the trial, the run is confirmed then.
    boolean isUsable = warm.endedWell() || (!request.underTest() && warm.verdict() == Verdict.RTE);
    if (plan == WarmHistory.Plan.BOTH || !isUsable) {
      return repeat(run, cancellation).ended;
    }
    history.used();
    provisional.put(role, run);
    return warm.withMoreCpu(history.startMicros());
  }

  /** Ends the resident processes of all other programs. */
  void retain(Collection<Executable> programs) throws IOException {
    for (Use use : List.copyOf(starters.keySet())) {
      if (!programs.contains(use.program)) {
        IOUtils.close(starters.remove(use));
      }
    }
  }

  /** Begins a trial. */
  void forgetRuns() {
    provisional.clear();
  }

  /**
   * Repeats the trial's warm runs in new processes. If one gives another result, its program is
   * cold from now on, and this returns false: the trial must then be made again.
   */
  boolean confirm(Cancellation cancellation) throws IOException {
    for (WarmRun run : provisional.values()) {
      if (!repeat(run, cancellation).agrees) {
        return false;
      }
    }
    return true;
  }

  private static boolean suitsWarmStart(RunRequest request) {
    long bytes = request.stdin() == null ? 0 : request.stdin().toFile().length();
    for (Path file : request.args().files()) {
      bytes += file.toFile().length();
    }
    // A warm run hides the start, which alone may bring the program near its time limit.
    boolean startsSlowly =
        request.underTest()
            && request.executable().warmHistory().startMicros() > request.limits().cpuMicros() / 4;
    return request.executable().hasWarmStart() && bytes <= MOST_INPUT_BYTES && !startsSlowly;
  }

  /** Null unless the run ended by itself, and well within its limits. */
  private @Nullable ProgramExit serve(Role role, RunRequest request, Cancellation cancellation)
      throws IOException {
    long began = System.nanoTime();
    WarmStarter starter = starterFor(role, request, cancellation);
    if (starter == null) {
      return null;
    }
    Build.Used<ProgramExit> used = runner.attempt(request, starter, cancellation);
    Exit exit = used.result().exit();
    if (used.isIntact()
        && (exit.cause() == Exit.Cause.EXITED || exit.cause() == Exit.Cause.SIGNALLED)
        && !exit.mayBeFromOutside()
        && exit.cpuMicros() <= WarmStarter.usableTime(request).toNanos() / 1000) {
      return used.result();
    }
    if (exit.cause() == Exit.Cause.NOT_STARTED) {
      // The program's own messages come before the reason.
      refuse(
          role,
          request,
          Quoting.line(exit.message().substring(exit.message().lastIndexOf('\n') + 1)));
    }
    request.executable().warmHistory().wasted((System.nanoTime() - began) / 1000);
    return null;
  }

  private @Nullable WarmStarter starterFor(Role role, RunRequest request, Cancellation cancellation)
      throws IOException {
    Use use = new Use(role, request);
    WarmStarter starter = starters.get(use);
    if (starter != null && starter.canServe(request)) {
      return starter;
    }
    IOUtils.close(starters.remove(use));
    if (starters.size() >= MOST_RESIDENTS) {
      return null;
    }
    starter = new WarmStarter(request, streams);
    starters.put(use, starter);
    try {
      if (starter.open(cold.spawner(cancellation))) {
        return starter;
      }
      // No program has a warm start on this machine, so there is nothing to say about this one.
      request.executable().warmHistory().refuse();
    } catch (NotServableException e) {
      refuse(role, request, String.valueOf(e.getMessage()));
    }
    return null;
  }

  private Repeated repeat(WarmRun run, Cancellation cancellation) throws IOException {
    RunRequest request = run.request;
    Files.copy(request.stdout(), warmOutput, StandardCopyOption.REPLACE_EXISTING);
    // A reference's budget may leave no time for its start.
    ResourceLimits limits = request.limits();
    ProgramExit ended =
        runner.run(
            request.underTest()
                ? request
                : request.withLimits(limits.withTime(limits.generous().time())),
            cancellation);
    Exit warm = run.ended.exit();
    // A checker overwrites what the validator printed, which is only a message.
    boolean agrees =
        ended.verdict() == run.ended.verdict()
            && ended.exit().code() == warm.code()
            && (run.role == Role.VALIDATOR || Files.mismatch(warmOutput, request.stdout()) < 0);
    if (agrees) {
      request.executable().warmHistory().agreed(warm.cpuMicros(), ended.exit().cpuMicros());
    } else {
      refuse(run.role, request, DIFFERS);
    }
    return new Repeated(ended, agrees);
  }

  private void refuse(Role role, RunRequest request, String reason) throws IOException {
    IOUtils.close(starters.remove(new Use(role, request)));
    if (request.executable().warmHistory().refuse()) {
      warnings.accept(
          Warning.coldStartOf(role),
          "the %s now gets a new process for each run, which is slower: %s"
              .formatted(role.word(), reason));
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(starters.values().toArray(Closeable[]::new));
  }
}
