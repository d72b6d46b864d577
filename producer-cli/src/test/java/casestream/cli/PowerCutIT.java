package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.Topics;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A real broker starts on repaired files. {@code StorageRepairTest} takes each file in turn. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class PowerCutIT {
  @TempDir Path temp;

  private CommandResult run(Object... args) {
    return InProcess.run(
        Words.of(args), "--out", temp.resolve("out"), "--data-dir", temp.resolve("data"));
  }

  private void fillWithZeros(String pattern) throws IOException {
    try (Stream<Path> all = Files.walk(temp.resolve("data"))) {
      List<Path> files = all.filter(file -> file.toString().matches(pattern)).toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        byte[] zeros = new byte[(int) Math.min(Math.max(8, Files.size(file)), 1 << 16)];
        Files.delete(file);
        Files.write(file, zeros);
      }
    }
  }

  @Test
  void aRunOutlivesEverySmallFileAndThenTheMetadataLog() throws Exception {
    String first = run("run --json", write(temp.resolve("a.in"), "1 3")).succeeds().run();

    fillWithZeros(
        ".*(partition.metadata|-checkpoint|quorum-state|shutdown|index|snapshot|holder.*|history)");
    run("replay", first).succeeds().says("repaired damage").prints("0 answers changed");
    fillWithZeros(".*(meta.properties|metadata-0/.*)");
    run("replay last").succeeds().says("meta.properties").prints("0 answers changed");

    assertThat(run("collect", first).succeeds().err()).doesNotContain("warning");
    assertThat(temp.resolve("out/a.out")).hasContent("Case 1: 9505\n");
  }

  @Test
  void aRunThatBeganAfterLostResultsCanBeResumed() throws Exception {
    Path input = write(temp.resolve("a.in"), "1 3");
    run("run", input).succeeds();
    String later =
        InProcess.run("produce", input, "--data-dir", temp.resolve("data")).succeeds().run();
    // No file shows this loss: nothing of the log had reached the disk, nor had a checkpoint.
    Path logs = temp.resolve("data/kafka");
    write(logs.resolve(Topics.results("aunt-zhang") + "-0/00000000000000000000.log"), "");
    write(logs.resolve("recovery-point-offset-checkpoint"), "");
    Files.delete(logs.resolve(".kafka_cleanshutdown"));

    run("resume", later).succeeds().says("records were lost");
  }

  private List<String> states() throws IOException {
    return InProcess.run("runs --json --data-dir", temp.resolve("data"))
        .succeeds()
        .json()
        .findValuesAsText("state");
  }

  private void cutTheLastBytesOf(String folder) throws IOException {
    Path log = temp.resolve("data/kafka/" + folder + "/00000000000000000000.log");
    try (FileChannel file = FileChannel.open(log, StandardOpenOption.WRITE)) {
      file.truncate(file.size() - 5);
    }
  }

  @Test
  void runsThatLostResultsAreNotDoneUntilTheyAreResumed() throws Exception {
    Path input = write(temp.resolve("a.in"), "1 3");
    run("run", input).succeeds();
    String solved = run("run --json", input).succeeds().run();
    String stress =
        run("stress cat --generator echo --reference cat --count 30 --json").succeeds().run();
    cutTheLastBytesOf(Topics.results("aunt-zhang") + "-0");
    cutTheLastBytesOf(Topics.results("programs") + "-0");
    Files.delete(temp.resolve("out/a.out"));

    assertThat(states()).containsExactly("done", "solving", "solving");

    run("resume", solved).succeeds();
    run("resume --json", stress).succeeds().prints("{\"AC\":30}");
    assertThat(temp.resolve("out/a.out")).hasContent("Case 1: 9505\n");
    assertThat(states()).containsOnly("done");
  }

  @Test
  void lostCasesAreMadeAgainIfTheyWereGenerated() throws Exception {
    run("stress cat --generator echo --reference cat --threads 1 --count 2000").succeeds();
    Path logs = temp.resolve("data/kafka");
    // Many batches are lost whose results are not, and some results too.
    for (int partition = 0; partition < 7; partition++) {
      write(logs.resolve(Topics.CASES + "-" + partition + "/00000000000000000000.log"), "");
    }
    cutTheLastBytesOf(Topics.results("programs") + "-0");

    run("resume last --json --threads 1").succeeds().prints("{\"AC\":2000}");
  }

  @Test
  void rebuiltTopicsKeepTheirSettingsAndReachAsFarAsAPoolHasRead() throws Exception {
    TopicPartition partition = new TopicPartition(Topics.CASES, 0);
    try (ServeProcess served = new ServeProcess(temp)) {
      Admin admin = served.connection.cluster().admin();
      Map<String, String> before = keepingRules(admin);
      admin
          .alterConsumerGroupOffsets(
              "casestream.pool.default", Map.of(partition, new OffsetAndMetadata(5)))
          .all()
          .get();
      served.kill();
      fillWithZeros(".*/meta.properties");

      served.restart();

      assertThat(served.ends(List.of(Topics.CASES))).containsEntry(partition, 5L);
      assertThat(keepingRules(admin)).isEqualTo(before);
    }
  }

  /** The settings by which Kafka deletes the records of each topic. */
  private static Map<String, String> keepingRules(Admin admin) throws Exception {
    List<ConfigResource> topics =
        Stream.concat(Topics.data().stream(), Stream.of(Topics.RUNS))
            .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic))
            .toList();
    Map<String, String> rules = new HashMap<>();
    for (var topic : admin.describeConfigs(topics).all().get().entrySet()) {
      for (ConfigEntry entry : topic.getValue().entries()) {
        if (entry.name().matches("cleanup.policy|retention.*|segment.bytes")) {
          rules.put(topic.getKey().name() + " " + entry.name(), entry.value());
        }
      }
    }
    return rules;
  }
}
