package casestream.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Where the headers of C and C++ programs are. */
public final class IncludeOption {
  @Option(
      names = "--include",
      paramLabel = "DIR",
      description = "Headers, such as testlib.h, for every C or C++ file.")
  private List<Path> folders = new ArrayList<>();

  public List<Path> folders() {
    return folders;
  }
}
