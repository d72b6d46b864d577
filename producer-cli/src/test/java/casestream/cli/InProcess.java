package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.commands.Commands;
import casestream.cli.output.Terminal;
import casestream.pipeline.messages.StoppedException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs commands inside the test's JVM, which spares each the start of a new one. */
final class InProcess {
  private InProcess() {}

  static CommandResult run(Object... args) {
    return withInput("", args);
  }

  static CommandResult withInput(String stdin, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, false);
    terminal
        .stopSignal()
        .raiseAfter(CliProcess.PATIENCE, StoppedException.because("the test gave up"));
    int exit = Commands.execute(terminal, Words.of(args).toArray(String[]::new));
    return new CommandResult(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  static Path generate(Path file, String problem, int count) throws IOException {
    return write(
        file, run("generate --seed 1 --problem", problem, "--count", count).succeeds().out());
  }

  /** The answers to a file, without Kafka. */
  static String solve(Path file) {
    return run("solve", file).succeeds().out();
  }
}
