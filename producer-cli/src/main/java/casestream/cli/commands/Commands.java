package casestream.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.output.ExitCode;
import casestream.cli.output.StandardOutput;
import casestream.cli.output.Terminal;
import casestream.judge.program.LanguageFileException;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.problems.text.InputException;
import casestream.spec.model.SpecException;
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
      "  casestream test mine.cpp",
      "  casestream stress mine.cpp --spec input.spec --reference brute.py",
      "  casestream judge examples/package",
      "  casestream run examples/cases",
      "  casestream run --help",
      "",
      "Exit codes: 0 done, 1 something was found wrong, 2 bad usage or input,",
      "3 could not finish."
    })
public final class Commands {
  private static final List<HelpLayout.Group> GROUPS =
      List.of(
          new HelpLayout.Group(
              "Test a program",
              List.of(
                  TestCommand.class, StressCommand.class, ShrinkCommand.class, JudgeCommand.class)),
          new HelpLayout.Group(
              "Make and check inputs",
              List.of(GenerateCommand.class, ValidateCommand.class, HardenCommand.class)),
          new HelpLayout.Group(
              "Solve the built-in problems",
              List.of(
                  RunCommand.class,
                  SolveCommand.class,
                  CheckCommand.class,
                  ShowCommand.class,
                  ProblemsCommand.class)),
          new HelpLayout.Group(
              "Work with stored runs",
              List.of(
                  RunsCommand.class,
                  StatusCommand.class,
                  ReportCommand.class,
                  CancelCommand.class,
                  ResumeCommand.class,
                  ReplayCommand.class,
                  PruneCommand.class)),
          new HelpLayout.Group(
              "Use several machines",
              List.of(
                  ServeCommand.class,
                  ProduceCommand.class,
                  WorkerCommand.class,
                  CollectCommand.class)),
          new HelpLayout.Group("Set up", List.of(LanguagesCommand.class, CompletionCommand.class)));

  private static final List<Class<? extends Subcommand>> ALL =
      GROUPS.stream().flatMap(group -> group.commands().stream()).toList();

  private Commands() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"casestream " + Commands.class.getPackage().getImplementationVersion()};
    }
  }

  /** The parser. Describing a command is slow, so if {@code first} names one it is the only one. */
  public static CommandLine parser(String first) {
    CommandLine parser = new CommandLine(new Commands());
    List<Class<? extends Subcommand>> named =
        ALL.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(first))
            .toList();
    (named.isEmpty() && !first.equals("--version") ? ALL : named).forEach(parser::addSubcommand);
    // A file may well be called @cases.in.
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  /** Returns the exit code. */
  public static int execute(Terminal terminal, String... args) {
    CommandLine parser = parser(args.length == 0 ? "" : args[0]);
    parser.setOut(new PrintWriter(terminal.stdout(), true, UTF_8));
    try {
      ParseResult parsed = parser.parseArgs(args);
      // Only when needed: its lambdas would keep picocli's main class out of the class archive.
      if (!parsed.hasSubcommand()
          || parsed.isUsageHelpRequested()
          || parsed.subcommand().isUsageHelpRequested()) {
        HelpLayout.apply(parser, GROUPS);
      }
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
    } catch (InputException | SpecException | LanguageFileException e) {
      terminal.say(String.valueOf(e.getMessage()));
      return ExitCode.BAD_INPUT;
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      // Whoever pipes into head has all that they asked for.
      if (!isClosedPipe(e)) {
        terminal.say("casestream: " + describe(e));
      }
      if (command.verbose) {
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        terminal.say(trace.toString());
      }
      return ExitCode.of(e);
    } finally {
      terminal.end();
    }
  }

  private static boolean isClosedPipe(Throwable fault) {
    return (fault instanceof UncheckedIOException ? fault.getCause() : fault)
        instanceof StandardOutput.ClosedException;
  }

  private static String describe(Throwable fault) {
    if (fault instanceof IOException io) {
      return IoErrors.describe(io);
    }
    if (fault instanceof UncheckedIOException wrapped) {
      return IoErrors.describe(wrapped);
    }
    if (fault instanceof KafkaException) {
      return describe(new ClusterException("Kafka failed", fault));
    }
    if (fault instanceof OutOfMemoryError) {
      return "out of memory; give Java more with CASESTREAM_JAVA_OPTS=-Xmx2g";
    }
    boolean isForUsers =
        fault instanceof BadInputException
            || fault instanceof UnfinishedException
            || fault instanceof StoppedException
            || fault instanceof ClusterException;
    return isForUsers
        ? String.valueOf(fault.getMessage())
        : "internal error: " + fault + "; --verbose shows where";
  }
}
