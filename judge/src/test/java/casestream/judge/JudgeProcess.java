package casestream.judge;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/**
 * A JVM for tests to signal. It prints its scratch folder, and a dot each time its cancellation is
 * checked.
 */
final class JudgeProcess {
  private JudgeProcess() {}

  public static void main(String[] args) throws Exception {
    // The hook holds the JVM open after Ctrl-C, as a command does while it winds down.
    Runtime.getRuntime().addShutdownHook(new Thread(new Semaphore(0)::acquireUninterruptibly));
    BuildCache builds = new BuildCache(Path.of(args[0]));
    Executable program = builds.build(Program.load(args[1], List.of()), null, () -> {});
    ResourceLimits limits = new ResourceLimits(Duration.ofMillis(Long.parseLong(args[3])), 64, 1);
    JudgeSetup setup =
        new JudgeSetup(Map.of(Role.PROGRAM, program), Convention.TESTLIB, List.of(), limits);
    try (Judge judge = new Judge(builds)) {
      System.out.println(judge.scratchFile("any").getParent().getParent());
      System.out.println(judge.solve(setup, Path.of(args[2]), () -> System.out.print('.')));
    }
  }
}
