package casestream.cli.commands;

import casestream.cli.options.CaseOptions;
import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.OutOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.SpecOptions;
import casestream.cli.options.StyleOption;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.AnswerSummary;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.solve.OwnSolver;
import casestream.pipeline.solve.RunInput;
import casestream.pipeline.solve.SolveService;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = "Solve input files or generated cases, and write the answers.",
    footer = {
      "  casestream run examples/cases",
      "  casestream run big.in --problem maze-runner --out answers",
      "  casestream run --problem aunt-zhang --generate 1000000 --seed 7",
      "  casestream run tests --program model.cpp --validator valid.cpp --ans --out tests"
    })
final class RunCommand extends Subcommand {
  @Mixin private CaseOptions source;

  @Option(
      names = "--program",
      paramLabel = "P",
      description = "Solve with this program; each file is one case.")
  private @Nullable String program;

  @Option(
      names = "--validator",
      paramLabel = "V",
      description = "With --program: an input that this rejects gets no answer.")
  private @Nullable String validator;

  @Mixin private StyleOption style;
  @Mixin private SpecOptions spec;
  @Mixin private ProgramOptions programs;

  @Option(names = "--ans", description = "Call the answer to x.in x.ans, and not x.out.")
  private boolean ans;

  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (source.readsStdin() && json.wanted()) {
      throw new BadInputException("--json cannot be used with -, because the answers go to stdout");
    }
    if (program == null && programs.isGiven()) {
      throw new BadInputException(
          "limits and compiler flags go with --program, as do the other options for programs");
    }
    if (program == null && (validator != null || spec.choice().isPresent())) {
      throw new BadInputException(
          "--validator and --spec go with --program; the built-in solvers check their own inputs");
    }
    OutputNames names = ans ? OutputNames.ANS : OutputNames.OUT;
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      RunInput input = source.resolve(terminal, inputs, names);
      OutputFolder folder =
          source.readsStdin() ? null : OutputFolder.openFor(out.folder(), names, input.files());
      return solve(input, ownSolver(), folder, terminal);
    }
  }

  /** With no {@code folder}, the answers go to stdout. */
  private int solve(
      RunInput input, @Nullable OwnSolver solver, @Nullable OutputFolder folder, Terminal terminal)
      throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, programs.confinesAll());
    try (Pipeline pipeline =
        wiring.pipeline(loader, work.settings(out.asArguments() + cluster.asArguments()))) {
      SolveService service = new SolveService(pipeline, loader, terminal);
      if (folder != null) {
        return json.printer(terminal)
            .print(new AnswerSummary(service.solve(input, solver, folder)));
      }
      AnswerSummary summary = new AnswerSummary(service.solve(input, solver, terminal.stdout()));
      terminal.say(summary.line("stdout"));
      return ExitCode.of(summary.severity());
    }
  }

  private @Nullable OwnSolver ownSolver() {
    if (program == null) {
      return null;
    }
    if (source.namesAProblem()) {
      throw new BadInputException(
          "--program solves files as they are; to test it on a problem, use 'stress'");
    }
    return new OwnSolver(
        program,
        programs.compilerFlags(),
        programs.limits().over(LimitOverrides.DEFAULTS),
        programs.taskOptions(),
        new OwnSolver.Checks(spec.choice(), Optional.ofNullable(validator), style.convention()));
  }
}
