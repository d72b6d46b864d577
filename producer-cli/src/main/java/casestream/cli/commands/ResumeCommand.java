package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.OutOption;
import casestream.cli.options.RunOperand;
import casestream.cli.options.SandboxOption;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.ThreadsOption;
import casestream.cli.options.TrustOption;
import casestream.cli.output.Summary;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.WorkSettings;
import casestream.pipeline.judging.UnfinishedCommands;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.resume.ResumeService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "resume",
    description = "Finish an interrupted run here, without solving its finished batches again.",
    footer = "  casestream resume last --out answers")
final class ResumeCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private OutOption out;
  @Mixin private ShrinkOption shrink;
  @Mixin private TrustOption trust;
  @Mixin private SandboxOption sandbox;
  @Mixin private ThreadsOption threads;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Optional<List<String>> judging = new UnfinishedCommands(cluster.directory()).of(operand.name());
    if (judging.isPresent()) {
      return judgeAgain(judging.get(), terminal);
    }
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader =
        wiring.loader(trust.or(Trust.RECORDED, sandbox.wanted(), terminal), sandbox.wanted());
    WorkSettings here =
        new WorkSettings(null, threads.count(), out.asArguments() + cluster.asArguments());
    try (Pipeline pipeline = wiring.pipeline(loader, here)) {
      ResumeService service =
          new ResumeService(pipeline, loader, wiring.failures(loader, out, shrink), terminal);
      return json.printer(terminal).print(Summary.of(service.resume(operand.name())));
    }
  }

  /** A package is not stored with its run. It is judged anew, and what was done is reused. */
  private int judgeAgain(List<String> stored, Terminal terminal) {
    List<String> words = new ArrayList<>(stored);

    words.remove("--json");
    if (json.wanted()) {
      words.add(1, "--json");
    }
    if (sandbox.wanted() && !words.contains("--sandbox")) {
      words.add(1, "--sandbox");
    }
    return Commands.execute(terminal, words.toArray(String[]::new));
  }
}
