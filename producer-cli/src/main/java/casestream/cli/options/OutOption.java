package casestream.cli.options;

import casestream.pipeline.messages.Printable;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The folder that a command writes to. */
public final class OutOption {
  private static final Path DEFAULT = Path.of("out");

  @Option(names = "--out", paramLabel = "DIR", description = "Where files are written [out].")
  private Path folder = DEFAULT;

  public Path folder() {
    return folder;
  }

  /** The option as a later command must repeat it. */
  public String asArguments() {
    return folder.equals(DEFAULT) ? "" : " --out " + Printable.shellWord(folder);
  }
}
