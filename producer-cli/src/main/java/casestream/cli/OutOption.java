package casestream.cli;

import casestream.cli.console.Printable;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The folder that a command writes to. */
final class OutOption {
  private static final Path DEFAULT = Path.of("out");

  @Option(names = "--out", paramLabel = "DIR", description = "Where files are written [out].")
  Path folder = DEFAULT;

  /** The option as a later command must repeat it. */
  String asArguments() {
    return folder.equals(DEFAULT) ? "" : " --out " + Printable.shellWord(folder);
  }
}
