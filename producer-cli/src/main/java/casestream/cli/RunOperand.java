package casestream.cli;

import casestream.cli.collect.StoredRun;
import casestream.cli.local.Connection;
import casestream.cli.runs.RunCatalog;
import java.io.IOException;
import picocli.CommandLine.Parameters;

/** The run that a command is about. */
final class RunOperand {
  @Parameters(index = "0", paramLabel = "RUN", description = "An id, a unique prefix, or last.")
  private String name;

  StoredRun find(Connection connection) throws IOException {
    return new RunCatalog(connection).find(name);
  }
}
