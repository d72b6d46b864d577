package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.InProcess.write;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.local.ListenAddress;
import casestream.local.LocalCluster;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.Connection.Hosting;
import casestream.stream.topics.TopicLayout;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Several processes on one data directory, which come and go in any order. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class SharedDirectoryIT {
  private static final String SERVE = "serve --port 0 --registry-port 0";

  @TempDir Path temp;
  private final List<CliProcess> started = new ArrayList<>();
  private DataDirectory directory;

  @BeforeEach
  void prepare() throws IOException {
    directory = DataDirectory.open(temp.resolve("data"));
    write(temp.resolve("a.in"), "1 2");
  }

  @AfterEach
  void killAll() {
    started.forEach(CliProcess::kill);
  }

  private CliProcess start(Object... args) throws IOException {
    CliProcess process = CliProcess.start(temp, args);
    started.add(process);
    return process;
  }

  private CommandResult run(Object... args) {
    return InProcess.run(Words.of(args), "--data-dir", directory.root());
  }

  /** A run whose program has begun, and answers once {@link #finish} lets it. */
  private CliProcess startHeldRun(String name) throws IOException {
    Path begun = temp.resolve(name + ".begun");
    write(
        temp.resolve(name + ".py"),
        """
        import os, time
        open('%s', 'w')
        while not os.path.exists('%s'):
            time.sleep(0.05)
        print('Case 1: 1330')
        """
            .formatted(begun, temp.resolve(name + ".go")));
    CliProcess process = start("run a.in --time-limit 60 --program", name + ".py", "--out", name);
    until(name + " runs its program", () -> !process.isAlive() || Files.exists(begun));
    return process;
  }

  private void finish(String name, CliProcess process) throws Exception {
    write(temp.resolve(name + ".go"), "");
    process.end().succeeds();
    assertThat(temp.resolve(name + "/a.out")).hasContent("Case 1: 1330\n");
  }

  private void awaitHost(CliProcess process) throws IOException {
    until(
        "it runs the broker",
        () ->
            !process.isAlive()
                || Files.readAllLines(directory.hostFile()).contains("pid=" + process.pid()));
    assertThat(process.isAlive()).as(process.err()).isTrue();
  }

  @Test
  void aCommandOutlivesAHostThatIsKilledOneThatIsInterruptedAndOneThatFinishes() throws Exception {
    CliProcess killed = startHeldRun("killed");
    CliProcess interrupted = startHeldRun("interrupted");
    killed.kill();
    awaitHost(interrupted);

    CliProcess finishing = startHeldRun("finishing");
    interrupted.signal("TERM").end().exits(130);
    awaitHost(finishing);

    CliProcess last = startHeldRun("last");
    finish("finishing", finishing);
    finish("last", last);
  }

  @Test
  void serveTakesOverFromACommandWhichThenOutlivesIt() throws Exception {
    CliProcess command = startHeldRun("command");
    try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      run("serve --registry-port 0 --port", taken.getLocalPort()).exits(3).says("cannot listen");
    }
    CliProcess worker = start("worker --threads 1").awaitSaying("waiting for 'casestream serve'");
    CliProcess serve = start(SERVE);

    String run = run("produce", temp.resolve("a.in")).succeeds().run();
    run("collect", run, "--out", temp.resolve("pool")).succeeds();

    assertThat(temp.resolve("pool/a.out")).hasContent("Case 1: 1330\n");
    run(SERVE).exits(2).says("process " + serve.pid() + " already serves");
    worker.signal("TERM").end().succeeds();
    serve.signal("TERM").end().succeeds();
    finish("command", command);
  }

  @Test
  void aHostIsAloneOnlyWhileItHasNoGuest() throws Exception {
    OutputStream none = OutputStream.nullOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), none, none, false);
    try (Connection host =
        new LocalCluster(directory, terminal, terminal.stopSignal())
            .connect(Access.WORK, ListenAddress.PRIVATE, Map.of(), TopicLayout.AUTOMATIC)) {
      assertThat(host.hosting()).isEqualTo(Hosting.THIS_PROCESS);

      CliProcess guest = startHeldRun("guest");
      assertThat(host.hosting()).isEqualTo(Hosting.SHARED);

      guest.kill();
      until("it is alone again", () -> host.hosting() == Hosting.THIS_PROCESS);
    }
  }

  @Test
  void aRunWaitsForACommandOfAnEarlierRelease() throws Exception {
    write(directory.hostFile(), "pid=77\nserving=false\n");
    CliProcess waiting;
    try (FileChannel earlier = FileChannel.open(directory.lockFile(), CREATE, WRITE)) {
      earlier.lock(0, 1, false);
      earlier.lock(2, 1, false);
      waiting = start("run a.in").awaitSaying("waiting for process 77, an earlier release");
    }
    waiting.end().succeeds();
  }
}
