package casestream.pipeline.runs;

import casestream.avro.Opened;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.RunStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The runs that a cluster holds, whoever published them. */
public final class RunCatalog {
  private final Connection connection;
  private final DataDirectory directory;
  private final Listener listener;

  /** The directory knows which runs this user started. */
  public RunCatalog(Connection connection, DataDirectory directory, Listener listener) {
    this.connection = connection;
    this.directory = directory;
    this.listener = listener;
  }

  /** Makes a new run known, as this user's latest. */
  public StoredRun open(String id, Opened opened) throws IOException {
    StoredRun run = new StoredRun(connection, directory.spillFolder(), id, opened);
    run.announce(opened);
    directory.remember(id, currentFolder());
    return run;
  }

  /** Every run that has not been pruned, oldest first. */
  public List<StoredRun> all() throws IOException {
    new ForeignRuns(connection).openNew();
    return connection.events().all().stream()
        .filter(run -> run.opened().isPresent() && !run.isPruned())
        .sorted(Comparator.comparingLong((RunStatus run) -> run.timeOf(Opened.class)))
        .map(this::stored)
        .toList();
  }

  /** The same runs with their states, which may take some reading. */
  public RunInventory inventory() throws IOException {
    List<RunInventory.Entry> entries = new ArrayList<>();
    for (StoredRun run : all()) {
      Instant started = Instant.ofEpochMilli(run.status().timeOf(Opened.class));
      entries.add(new RunInventory.Entry(run, started, RunProgress.stateOf(run)));
    }
    return new RunInventory(entries, DiskUse.of(connection.cluster()));
  }

  /** The run with this id or unique prefix, or for {@code last} this user's latest. */
  public StoredRun find(String name) throws IOException {
    connection.events().catchUp();
    RunStatus status = name.equals("last") ? last() : named(name);
    EndedRuns.requireStored(status);
    StoredRun run = stored(status);
    if (!run.hasItsTopics()) {
      throw new UnfinishedException(
          "run " + run.id() + " is gone: its topics were deleted and made again");
    }
    ForeignRuns.sealIfWhole(run);
    return run;
  }

  private StoredRun stored(RunStatus status) {
    return new StoredRun(
        connection, directory.spillFolder(), status.id(), status.opened().orElseThrow());
  }

  private RunStatus last() throws IOException {
    List<RunStatus> own =
        directory.history().stream()
            .map(connection.events()::status)
            .filter(RunCatalog::isKnown)
            .toList();
    if (own.isEmpty()) {
      throw new BadInputException("you have started no run here, so there is no last one");
    }
    RunStatus last = own.get(own.size() - 1);
    warnIfFromElsewhere(last, own);
    return last;
  }

  /** In a contest each problem has its folder, and the latest run may be of another problem. */
  private void warnIfFromElsewhere(RunStatus last, List<RunStatus> own) throws IOException {
    Map<String, String> folders = directory.startFolders();
    String here = currentFolder();
    String there = folders.getOrDefault(last.id(), here);
    if (!there.equals(here)) {
      String alternative =
          own.stream()
              .filter(run -> !run.isPruned() && here.equals(folders.get(run.id())))
              .reduce((older, newer) -> newer)
              .map(run -> "the latest from this folder is " + run.id())
              .orElse("no stored run is known to be from this folder");
      listener.warning(
          "'last' is run %s, which was started in %s; %s".formatted(last.id(), there, alternative));
    }
  }

  private static String currentFolder() {
    return Path.of("").toAbsolutePath().toString();
  }

  private RunStatus named(String name) throws IOException {
    if (!isKnown(connection.events().status(name))) {
      new ForeignRuns(connection).openNew();
    }
    RunStatus exact = connection.events().status(name);
    if (isKnown(exact)) {
      return exact;
    }
    List<RunStatus> matches =
        connection.events().all().stream()
            .filter(run -> isKnown(run) && !name.isEmpty() && run.id().startsWith(name))
            .toList();
    if (matches.isEmpty()) {
      throw new BadInputException("there is no run '" + name + "'; 'casestream runs' lists them");
    }
    if (matches.size() > 1) {
      String ids =
          matches.stream().map(RunStatus::id).sorted().limit(8).collect(Collectors.joining(", "));
      throw new BadInputException("'" + name + "' is the start of several runs: " + ids);
    }
    return matches.get(0);
  }

  private static boolean isKnown(RunStatus run) {
    return run.opened().isPresent() || run.isPruned();
  }
}
