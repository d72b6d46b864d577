package casestream.cli;

import static casestream.stream.topics.Topics.BLOBS;
import static casestream.stream.topics.Topics.CASES;
import static casestream.stream.topics.Topics.DEAD_LETTERS;
import static casestream.stream.topics.Topics.RUNS;
import static org.apache.kafka.common.acl.AclOperation.ALTER;
import static org.apache.kafka.common.acl.AclOperation.CREATE;
import static org.apache.kafka.common.acl.AclOperation.DELETE;
import static org.apache.kafka.common.acl.AclOperation.DESCRIBE;
import static org.apache.kafka.common.acl.AclOperation.DESCRIBE_CONFIGS;
import static org.apache.kafka.common.acl.AclOperation.READ;
import static org.apache.kafka.common.acl.AclOperation.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.local.GuardedBroker;
import casestream.local.TopicPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A cluster that refuses some topic settings, and gives each user only the documented rights. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class ManagedClusterIT {
  private static final String OURS = "casestream.";
  private static final String LACKS = "this Kafka user lacks the ";

  @TempDir static Path home;
  private static ManagedCluster cluster;
  @TempDir Path temp;
  private Path input;

  @BeforeAll
  static void startIt() throws Exception {
    cluster = new ManagedCluster(home);
  }

  @AfterAll
  static void stopIt() {
    cluster.close();
  }

  @BeforeEach
  void startAfresh() throws Exception {
    cluster.reset();
    input = InProcess.write(temp.resolve("a.in"), "1 2");
  }

  private static CommandResult student(Object... args) throws IOException {
    return InProcess.run(Words.of(args), cluster.optionsOf("student"));
  }

  private static CommandResult administrator(Object... args) throws IOException {
    return InProcess.run(Words.of(args), cluster.optionsOf(GuardedBroker.ADMINISTRATOR));
  }

  private static void allowStudentToRun() throws Exception {
    cluster.allow("student", OURS, READ, WRITE, DESCRIBE_CONFIGS);
    cluster.allowOnGroups("student", "casestream.run.", READ);
    cluster.allowOnGroups("student", "casestream.pool.", DESCRIBE);
  }

  private static void allowWorkerToSolve() throws Exception {
    cluster.allow("worker", OURS, DESCRIBE, DESCRIBE_CONFIGS);
    cluster.allow("worker", RUNS, READ);
    cluster.allow("worker", CASES, READ, WRITE);
    cluster.allow("worker", BLOBS, READ, WRITE);
    cluster.allow("worker", "casestream.results.", WRITE);
    cluster.allow("worker", DEAD_LETTERS, WRITE);
    cluster.allowOnGroups("worker", "casestream.pool.", READ);
  }

  private CommandResult solve(String... options) throws IOException {
    return student("run --json --threads 1", input, "--out", temp, List.of(options)).succeeds();
  }

  private void assertIsWhole(String run) throws IOException {
    Path out = temp.resolve("collected-" + System.nanoTime());
    student("collect", run, "--out", out).succeeds();
    assertThat(out.resolve("a.out")).hasContent("Case 1: 1330\n");
  }

  @Test
  void aTopicIsCreatedWithoutARefusedSettingAndWithAllTheOthers() throws Exception {
    TopicPolicy.refuse("segment.bytes");
    allowStudentToRun();
    cluster.allow("student", OURS, CREATE);

    assertThat(solve().err()).doesNotContain("warning");

    assertThat(temp.resolve("a.out")).hasContent("Case 1: 1330\n");
    assertThat(cluster.setting(RUNS, "cleanup.policy")).isEqualTo("compact");
    for (String topic : ManagedCluster.TOPICS) {
      assertThat(cluster.setting(topic, "retention.ms")).isEqualTo("-1");
      assertThat(cluster.setting(topic, "retention.bytes")).isEqualTo("-1");
      assertThat(cluster.setting(topic, "max.message.bytes")).isEqualTo("1048588");
    }
  }

  @Test
  void aRefusedSettingThatRunsNeedIsWarnedOf() throws Exception {
    TopicPolicy.refuse("retention.ms", "cleanup.policy=compact");

    administrator("runs")
        .succeeds()
        .says(
            DEAD_LETTERS + ", " + RUNS + " have retention.ms=604800000, so Kafka may delete",
            RUNS + " has cleanup.policy=delete, so it grows for ever");

    assertThat(cluster.setting(RUNS, "retention.bytes")).isEqualTo("-1");
    assertThat(cluster.setting(RUNS, "segment.bytes")).isEqualTo("1048576");
  }

  @Test
  void aTopicThatIsRefusedWhateverItsSettingsGivesTheClustersReason() throws Exception {
    administrator("runs --partitions", TopicPolicy.MOST_PARTITIONS + 1)
        .exits(3)
        .says(CASES + " (partitions: 21, replication factor: 1)", "too many partitions");
  }

  @Test
  void eachHarmfulSettingOfAnExistingTopicIsNamedWithItsRemedy() throws Exception {
    cluster.create(BLOBS, with("cleanup.policy", "compact,delete"));
    cluster.create(CASES, with("max.message.bytes", "1000012"));
    cluster.create(DEAD_LETTERS, with("retention.bytes", "5000000"));
    cluster.create(RUNS, Map.of("cleanup.policy", "compact,delete"));

    assertThat(administrator("runs").succeeds().err().lines())
        .filteredOn(line -> line.contains("warning"))
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).contains(BLOBS + " has cleanup.policy=", "it to delete"),
            line -> assertThat(line).contains(CASES + " has max.message.bytes=", "to 1048588"),
            line -> assertThat(line).contains(DEAD_LETTERS + " has retention.bytes=", "it to -1"),
            line -> assertThat(line).contains(RUNS + " has retention.ms=", "it to -1"),
            line -> assertThat(line).contains(RUNS + " has retention.bytes=", "it to -1"),
            line -> assertThat(line).contains(RUNS + " has max.message.bytes=", "to 1048588"));
  }

  /** The settings of a sound data topic, but for one. */
  private static Map<String, String> with(String setting, String value) {
    Map<String, String> settings =
        new HashMap<>(
            Map.of("retention.ms", "-1", "retention.bytes", "-1", "max.message.bytes", "2097164"));
    settings.put(setting, value);
    return settings;
  }

  @Test
  void theRetentionOfARunsTopicThatIsOnlyCompactedDoesNotMatter() throws Exception {
    cluster.create(RUNS, Map.of("cleanup.policy", "compact", "max.message.bytes", "1048588"));

    assertThat(administrator("runs").succeeds().err()).doesNotContain("warning");
  }

  @Test
  void aMissingRightToSeeCreateOrCheckTopicsIsNamed() throws Exception {
    student("runs").exits(3).says(LACKS + "Describe right on " + BLOBS + ", " + CASES);

    cluster.allow("student", OURS, READ, WRITE);
    student("runs").exits(3).says(LACKS + "Create right on " + BLOBS + ", " + CASES);

    administrator("runs").succeeds();
    student("runs").succeeds().says(LACKS + "DescribeConfigs right on " + BLOBS);
  }

  @Test
  void partitionsAreAddedOnRequestAndStoredRunsStayReadable() throws Exception {
    administrator("runs --partitions 2").succeeds();
    allowStudentToRun();
    String old = solve().run();
    student("runs --partitions 5")
        .exits(3)
        .says("from 2 to 5: " + LACKS + "Alter right on " + CASES);
    student("runs --partitions 1").succeeds();

    cluster.allow("student", CASES, ALTER);
    List<Object> options = cluster.optionsOf("student");
    Callable<CommandResult> adding = () -> InProcess.run("runs --partitions 5", options);
    ExecutorService together = Executors.newCachedThreadPool();
    for (Future<CommandResult> ended : together.invokeAll(Collections.nCopies(3, adding))) {
      ended.get().succeeds().prints(old);
    }
    together.shutdown();

    assertIsWhole(old);
    student("replay --threads 1", old, "--out", temp).succeeds().prints("0 answers changed");
    student("produce --generate 50000 --problem maze-runner --seed 1").succeeds();
    assertThat(cluster.records(CASES)).hasSize(5).doesNotContain(0L);
  }

  @Test
  void aWorkerAndItsUserNeedOnlyTheirDocumentedRights() throws Exception {
    administrator("runs --partitions 2").succeeds();
    allowStudentToRun();
    allowWorkerToSolve();
    JudgedFolder tests = JudgedFolder.of(temp.resolve("p"));

    try (CliProcess worker =
            CliProcess.start(
                    temp, "worker --threads 1 --accept-programs", cluster.optionsOf("worker"))
                .awaitSaying("joined");
        Admin student = cluster.adminOf("student")) {
      String run = solve("--pool", "default").run();
      student("judge --no-sandbox --pool default", tests.folder(), "cat").succeeds();

      assertThat(student("status --json", run).succeeds().json().get("workers")).hasSize(1);
      CliProcess.until(
          "the pool's offsets",
          () ->
              !student
                  .listConsumerGroupOffsets("casestream.pool.default")
                  .partitionsToOffsetAndMetadata()
                  .get()
                  .isEmpty());
      assertThat(worker.err()).doesNotContain(LACKS);
    }
  }

  @Test
  void aWorkerThatIsRunningTakesUpAddedPartitions() throws Exception {
    administrator("runs --partitions 1").succeeds();
    allowStudentToRun();
    allowWorkerToSolve();

    try (CliProcess worker =
        CliProcess.start(temp, "worker --threads 1", cluster.optionsOf("worker"))) {
      worker.awaitSaying("joined");
      administrator("runs --partitions 3").succeeds();
      CliProcess.until("three partitions", () -> cluster.partitionsInUseBy("default") == 3);
      solve("--pool", "default");
    }
  }

  @Test
  void aRightThatACommandLacksIsNamed() throws Exception {
    administrator("runs --partitions 1").succeeds();
    List<Object> run = List.of("run", input, "--out", temp);
    cluster.allow("student", OURS, DESCRIBE, DESCRIBE_CONFIGS);
    student(run).exits(3).says(LACKS + "Read right on " + RUNS);
    cluster.allow("student", OURS, READ);
    student(run).exits(3).says(LACKS + "Write right on " + RUNS);
    cluster.allow("student", RUNS, WRITE);
    student("produce", input).exits(3).says(LACKS + "Write right on " + CASES);
    cluster.allow("student", OURS, WRITE);
    student(run).exits(3).says("group casestream.run.", LACKS + "Read right on");
  }

  @Test
  void aRightThatAWorkerLacksIsNamed() throws Exception {
    administrator("runs --partitions 1").succeeds();
    List<String> worker = Words.of("worker --threads 1", cluster.optionsOf("worker"));
    cluster.allow("worker", OURS, DESCRIBE, DESCRIBE_CONFIGS);
    cluster.allow("worker", RUNS, READ);
    InProcess.run(worker).exits(3).says(LACKS + "Read right on " + CASES);
    cluster.allow("worker", CASES, READ);
    InProcess.run(worker).exits(3).says(LACKS + "Write right on " + DEAD_LETTERS + ", ");
    cluster.allow("worker", OURS, WRITE);
    InProcess.run(worker).exits(3).says(LACKS + "Read right on the group casestream.pool.default");
  }

  @Test
  void pruneWithoutTheDeleteRightOnEveryTopicKeepsTheRun() throws Exception {
    administrator("runs --partitions 1").succeeds();
    allowStudentToRun();
    String run = solve().run();

    student("prune --all --yes")
        .exits(3)
        .says("nothing was pruned: " + LACKS + "Delete right on " + BLOBS + ", " + CASES);
    cluster.allow("student", CASES, DELETE);
    cluster.allow("student", "casestream.results.", DELETE);
    cluster.allow("student", DEAD_LETTERS, DELETE);
    student("prune --all --yes").exits(3).says(LACKS + "Delete right on " + BLOBS + "\n");

    assertIsWhole(run);
    assertThat(cluster.records(CASES)).containsExactly(1L);

    cluster.allow("student", BLOBS, DELETE);
    student("prune --all --yes").succeeds().prints("1 run and 2 records").says("deleted 1 run");
    assertThat(cluster.records(CASES)).containsExactly(0L);
    student("collect", run, "--out", temp).exits(3).says("was pruned");
  }

  @Test
  void pruneKeepsTheRunIfACleanupPolicyForbidsDeletingRecords() throws Exception {
    cluster.create(DEAD_LETTERS, with("cleanup.policy", "compact"));
    administrator("runs --partitions 1").succeeds();
    allowStudentToRun();
    cluster.allow("student", OURS, DELETE);
    String run = solve().run();

    student("prune --all --yes")
        .exits(3)
        .says("nothing was pruned: the policy of " + DEAD_LETTERS + " forbids deleting records");

    assertIsWhole(run);
    assertThat(cluster.records(CASES)).containsExactly(1L);
  }
}
