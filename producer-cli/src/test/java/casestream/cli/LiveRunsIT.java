package casestream.cli;

import static casestream.cli.CliProcess.until;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.Alive;
import casestream.avro.BlobRef;
import casestream.avro.Opened;
import casestream.avro.RunEvent;
import casestream.avro.Text;
import casestream.local.GuardedBroker;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.Connection;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.Topics;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AclOperation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Publishers that are alive but look dead, and the reverse, as prune meets them. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class LiveRunsIT {
  private static final long HOUR_MILLIS = 3_600_000;

  @TempDir static Path home;
  private static ManagedCluster cluster;
  private static Connection connection;
  @TempDir Path temp;

  @BeforeAll
  static void startIt() throws Exception {
    cluster = new ManagedCluster(home);
    cluster.allow("student", "casestream.", AclOperation.ALL);
    connection = cluster.connect();
  }

  @AfterAll
  static void stopIt() throws IOException {
    connection.close();
    cluster.close();
  }

  private static CommandResult prune() throws IOException {
    return InProcess.run("prune --all --yes", cluster.optionsOf(GuardedBroker.ADMINISTRATOR));
  }

  private static void announce(String run, long clockAhead, SpecificRecord event) {
    Cluster kafka = connection.cluster();
    RunEvent value = new RunEvent(run, System.currentTimeMillis() + clockAhead, event);
    byte[] key =
        (run + "/" + event.getClass().getSimpleName().toLowerCase(Locale.ROOT)).getBytes(UTF_8);
    var record =
        new ProducerRecord<>(Topics.RUNS, key, kafka.codecs().events().encode(Topics.RUNS, value));
    kafka.await(kafka.send(record), "announce");
  }

  @Test
  void aRunThatIsStartingIsNotCutInto() throws Exception {
    try (Publication starting =
        Publication.prepare(connection, "starting", null, Cancellation.NEVER)) {
      BlobRef blob = starting.texts().putBlob("starting", new ByteArrayInputStream(new byte[] {7}));

      prune().exits(3).says("run starting is starting");

      assertThat(starting.texts().read(new Text(blob))).containsExactly(7);
    }
    prune().succeeds();
  }

  @Test
  void aPublishersClockDoesNotDecideWhetherItIsAlive() throws Exception {
    announce("skewed", -HOUR_MILLIS, new Opened("run", "default", List.of(), null));
    announce("skewed", -HOUR_MILLIS, new Alive(0L, true));
    FutureTask<CommandResult> pruning = new FutureTask<>(LiveRunsIT::prune);
    new Thread(pruning).start();
    until(
        "prune has ended",
        () -> {
          announce("skewed", -HOUR_MILLIS, new Alive(0L, true));
          return pruning.isDone();
        });
    pruning.get().exits(3).says("run skewed is live");

    announce("skewed", HOUR_MILLIS, new Alive(0L, true));

    prune().succeeds().says("for a heartbeat", "deleted 1 run");
  }

  @Test
  void aPublisherThatAQuotaHoldsUpIsAlive() throws Exception {
    cluster.limit("student", 1_000.0);
    List<Object> options = cluster.optionsOf("student");
    try (CliProcess publisher =
        CliProcess.start(temp, "produce --problem maze-runner --generate 1000000", options)) {
      until("a batch is stored", () -> cluster.records(Topics.CASES).stream().anyMatch(n -> n > 0));

      prune().exits(3).says("is live");

      assertThat(publisher.isAlive()).isTrue();
    } finally {
      cluster.limit("student", null);
    }
    InProcess.run("cancel last", options).succeeds();
    prune().succeeds();
  }
}
