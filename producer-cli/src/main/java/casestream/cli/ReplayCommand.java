package casestream.cli;

import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.programs.EarlierVerdicts;
import casestream.cli.programs.Flags;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.Publication;
import casestream.cli.runs.Pipeline;
import casestream.cli.runs.ReplayFeed;
import casestream.judge.Program;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "replay",
    description = "Solve a stored run again, and report what changed.",
    footer = {
      "  casestream replay 3f9c --out again",
      "  casestream replay last --program fixed.cpp --failed-only"
    })
final class ReplayCommand extends Subcommand {
  @Mixin private RunOperand operand;

  @Option(
      names = "--program",
      paramLabel = "P",
      description = "Run this program on the stored cases.")
  private @Nullable String program;

  @Option(names = "--failed-only", description = "Only the cases that a program failed.")
  private boolean failedOnly;

  @Mixin private OutOption out;
  @Mixin private ProgramOptions programs;
  @Mixin private ShrinkOption shrink;
  @Mixin private TrustOption trust;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Workbench bench =
        new Workbench(terminal, cluster.directory(), trust.or(Workbench.Trust.RECORDED));
    if (program == null && programs.concernsCompiler()) {
      throw Stop.badInput(
          "--compiler-flags and --include go with --program; a stored program keeps its own");
    }
    try (Connection connection = work.connect(terminal, cluster)) {
      StoredRun original = operand.find(connection);
      ReplayFeed.requireWhole(original);
      Optional<Task> task = original.firstTask();
      requireSense(original, task);
      if (program == null && task.isPresent()) {
        if (work.pool == null) {
          bench.requireAllowed(original.id(), task.get());
        }
        terminal.say(
            "running the programs as they were stored; --program runs a file as it is now");
      }
      Program fix = program == null ? null : build(program, bench, connection, task);
      OutputFolder folder = OutputFolder.open(out.folder);
      Publication run = Publication.prepare(connection, work.pool);
      ProgramRef replacement =
          fix == null || program == null ? null : Workbench.store(run, program, fix);
      Pipeline pipeline =
          new Pipeline(
              connection,
              bench.toolbox(),
              work.threads.count,
              out.asArguments() + cluster.asArguments());
      Replay replay = new Replay(original, run, pipeline, bench, folder, shrink.budget, json);
      Replay.Ending ending;
      if (task.isPresent()) {
        ending = replay.programs(task.get(), replacement, programs.limits(), failedOnly);
      } else {
        ending =
            replacement == null
                ? replay.answers()
                : replay.firstProgram(replacement, programs.limits());
      }
      if (json.wanted) {
        ending.json().put("changed", ending.changed());
        terminal.printJson(ending.json());
      }
      // A fix is meant to change verdicts, so only its own count against it.
      return Math.max(
          ending.exitCode(),
          fix == null && ending.changed() > 0 ? ExitCode.FOUND_WRONG : ExitCode.OK);
    }
  }

  private void requireSense(StoredRun original, Optional<Task> task) throws IOException {
    if (task.isEmpty() && (failedOnly || (program == null && programs.isGiven()))) {
      throw Stop.badInput(
          "run " + original.id() + " ran no program, so it has no failed cases and no limits");
    }
    if (failedOnly && !EarlierVerdicts.hasFailure(original)) {
      throw Stop.badInput(
          "run " + original.id() + " has no failed cases; 'casestream runs' lists earlier runs");
    }
  }

  private Program build(String fix, Workbench bench, Connection connection, Optional<Task> task)
      throws IOException {
    Flags flags = programs.compilerFlags();
    if (task.isPresent() && !programs.hasCompilerFlags()) {
      flags = bench.inherit(flags, fix, task.get(), connection.texts());
    }
    return bench.require(fix, flags);
  }
}
