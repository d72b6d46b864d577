package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.console.Causes;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.problems.text.InputException;
import casestream.stream.topics.ClusterException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs the command, and turns whatever ends it into an exit code. */
@Command(
    name = "casestream",
    mixinStandardHelpOptions = true,
    versionProvider = Commands.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    description = "Solves, stress-tests and judges batches of test cases.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  casestream run examples/cases",
      "  casestream stress mine.cpp --problem maze-runner",
      "  casestream judge examples/package",
      "  casestream run --help",
      "",
      "Exit codes: 0 done, 1 something was found wrong, 2 bad usage or input,",
      "3 could not finish."
    })
final class Commands {
  private static final List<Class<? extends Subcommand>> ALL =
      List.of(
          RunCommand.class,
          StressCommand.class,
          JudgeCommand.class,
          SolveCommand.class,
          CheckCommand.class,
          ShowCommand.class,
          GenerateCommand.class,
          ProblemsCommand.class,
          CompletionCommand.class,
          ServeCommand.class,
          ProduceCommand.class,
          WorkerCommand.class,
          CollectCommand.class,
          RunsCommand.class,
          StatusCommand.class,
          ReportCommand.class,
          CancelCommand.class,
          ResumeCommand.class,
          ReplayCommand.class,
          PruneCommand.class);

  private Commands() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"casestream " + Commands.class.getPackage().getImplementationVersion()};
    }
  }

  /** The parser. Describing a command is slow, so if {@code first} names one it is the only one. */
  static CommandLine parser(String first) {
    CommandLine parser = new CommandLine(new Commands());
    List<Class<? extends Subcommand>> named =
        ALL.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(first))
            .toList();
    (named.isEmpty() && !first.equals("--version") ? ALL : named).forEach(parser::addSubcommand);
    // A file may well be called @cases.in.
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  static int execute(Terminal terminal, String... args) {
    CommandLine parser = parser(args.length == 0 ? "" : args[0]);
    parser.setOut(new PrintWriter(terminal.stdout(), true, UTF_8));
    try {
      ParseResult parsed = parser.parseArgs(args);
      if (CommandLine.printHelpIfRequested(parsed)) {
        return ExitCode.OK;
      }
      if (!parsed.hasSubcommand()) {
        terminal.say(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
        return ExitCode.BAD_INPUT;
      }
      return run((Subcommand) parsed.subcommand().commandSpec().userObject(), terminal);
    } catch (ParameterException e) {
      terminal.say("casestream: " + e.getMessage());
      if (e instanceof UnmatchedArgumentException unknown && !unknown.getSuggestions().isEmpty()) {
        terminal.say("Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?");
      }
      terminal.say("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return ExitCode.BAD_INPUT;
    }
  }

  private static int run(Subcommand command, Terminal terminal) {
    try {
      return command.run(terminal);
    } catch (InputException e) {
      terminal.say(String.valueOf(e.getMessage()));
      return ExitCode.BAD_INPUT;
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      String cause = describe(e);
      // Whoever pipes into head has all that they asked for.
      if (!cause.equals("Broken pipe")) {
        terminal.say("casestream: " + cause);
      }
      if (command.verbose) {
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        terminal.say(trace.toString());
      }
      return e instanceof Stop stop ? stop.exitCode() : ExitCode.UNFINISHED;
    }
  }

  private static String describe(Throwable fault) {
    if (fault instanceof IOException io) {
      return Causes.describe(io);
    }
    if (fault instanceof UncheckedIOException wrapped) {
      return Causes.describe(wrapped);
    }
    if (fault instanceof KafkaException) {
      return describe(new ClusterException("Kafka failed", fault));
    }
    if (fault instanceof OutOfMemoryError) {
      return "out of memory; give Java more with CASESTREAM_JAVA_OPTS=-Xmx2g";
    }
    return fault instanceof Stop || fault instanceof ClusterException
        ? String.valueOf(fault.getMessage())
        : "internal error: " + fault + "; --verbose shows where";
  }
}
