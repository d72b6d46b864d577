package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.ColdOption;
import casestream.cli.options.JsonOption;
import casestream.cli.options.OutOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.RunOperand;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.TrustOption;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.ReplaySummary;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.replay.ReplayRequest;
import casestream.pipeline.replay.ReplayService;
import java.io.IOException;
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
  @Mixin private ColdOption cold;
  @Mixin private ShrinkOption shrink;
  @Mixin private TrustOption trust;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {

    if (program == null && programs.concernsCompiler()) {
      throw new BadInputException(
          "--debug, --language, --compiler-flags and --include go with --program; a stored program keeps its own");
    }
    ReplayRequest.Fix fix =
        program == null
            ? null
            : new ReplayRequest.Fix(
                program, programs.compilerFlags(), !programs.hasCompilerFlags());
    ReplayRequest request =
        new ReplayRequest(
            operand.name(),
            fix,
            programs.limits(),
            cold.applyTo(programs.taskOptions()),
            failedOnly);
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader =
        wiring.loader(
            trust.or(Trust.RECORDED, programs.confinesAll(), terminal), programs.confinesAll());
    try (Pipeline pipeline =
        wiring.pipeline(loader, work.settings(out.asArguments() + cluster.asArguments()))) {
      ReplayService service =
          new ReplayService(pipeline, loader, wiring.failures(loader, out, shrink), terminal);
      return json.printer(terminal).print(new ReplaySummary(service.replay(request)));
    }
  }
}
