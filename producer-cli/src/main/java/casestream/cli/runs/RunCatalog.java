package casestream.cli.runs;

import casestream.avro.Opened;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Stop;
import casestream.cli.local.Connection;
import casestream.cli.publish.Offsets;
import casestream.cli.publish.RunEnds;
import casestream.stream.topics.RunStatus;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The runs that a cluster holds, whoever published them. */
public record RunCatalog(Connection connection) {

  /** Every run that has not been pruned, oldest first. */
  public List<StoredRun> all() throws IOException {
    new ForeignRuns(connection).adopt();
    return connection.board().all().stream()
        .filter(run -> run.opened().isPresent() && !run.isPruned())
        .sorted(Comparator.comparingLong((RunStatus run) -> run.timeOf(Opened.class)))
        .map(run -> new StoredRun(connection, run.id(), run.opened().orElseThrow()))
        .toList();
  }

  /** The run with this id or unique prefix, or for {@code last} this user's latest. */
  public StoredRun find(String name) throws IOException {
    connection.board().catchUp();
    RunStatus status = name.equals("last") ? last() : named(name);
    RunEnds.requireStored(status);
    StoredRun run = new StoredRun(connection, status.id(), status.opened().orElseThrow());
    if (!Offsets.areCurrent(connection.cluster(), run.opened().getStarts())) {
      throw Stop.unfinished("run " + run.id() + " is gone: its topics were deleted and made again");
    }
    new ForeignRuns(connection).sealIfWhole(run);
    return run;
  }

  private RunStatus last() throws IOException {
    return connection.directory().history().stream()
        .map(connection.board()::status)
        .filter(RunCatalog::isKnown)
        .reduce((older, newer) -> newer)
        .orElseThrow(() -> Stop.badInput("you have started no run here, so there is no last one"));
  }

  private RunStatus named(String name) throws IOException {
    if (!isKnown(connection.board().status(name))) {
      new ForeignRuns(connection).adopt();
    }
    RunStatus exact = connection.board().status(name);
    if (isKnown(exact)) {
      return exact;
    }
    List<RunStatus> matches =
        connection.board().all().stream()
            .filter(run -> isKnown(run) && !name.isEmpty() && run.id().startsWith(name))
            .toList();
    if (matches.isEmpty()) {
      throw Stop.badInput("there is no run '" + name + "'; 'casestream runs' lists them");
    }
    if (matches.size() > 1) {
      String ids =
          matches.stream().map(RunStatus::id).sorted().limit(8).collect(Collectors.joining(", "));
      throw Stop.badInput("'" + name + "' is the start of several runs: " + ids);
    }
    return matches.get(0);
  }

  private static boolean isKnown(RunStatus run) {
    return run.opened().isPresent() || run.isPruned();
  }
}
