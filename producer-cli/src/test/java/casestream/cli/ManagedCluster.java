package casestream.cli;

import casestream.cli.output.Terminal;
import casestream.local.GuardedBroker;
import casestream.local.TopicPolicy;
import casestream.pipeline.runs.Connection;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.TopicLayout;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaAlteration;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** A broker with ACLs and a topic policy, as its administrator sees it. */
final class ManagedCluster implements AutoCloseable {
  static final List<String> TOPICS =
      Stream.concat(Topics.data().stream(), Stream.of(Topics.RUNS)).toList();

  private final Path folder;
  private final GuardedBroker broker;
  private final Admin admin;
  private final Set<AclBinding> acls = new HashSet<>();

  ManagedCluster(Path folder) throws Exception {
    this.folder = folder;
    broker = GuardedBroker.managed(folder, List.of("student", "worker"));
    admin = Admin.create(propertiesOf(GuardedBroker.ADMINISTRATOR));
  }

  private Properties propertiesOf(String user) {
    Properties properties = new Properties();
    properties.put("bootstrap.servers", broker.address());
    properties.put("schema.registry.url", broker.registryUrl());
    properties.put("security.protocol", "SASL_PLAINTEXT");
    properties.put("sasl.mechanism", "PLAIN");
    properties.put("sasl.jaas.config", GuardedBroker.login(user, user) + ";");
    return properties;
  }

  /** The options that send a command here as this user. */
  List<Object> optionsOf(String user) throws IOException {
    Path file = Files.createTempFile(folder, user, ".properties");
    try (var out = Files.newOutputStream(file)) {
      propertiesOf(user).store(out, null);
    }
    return List.of("--command-config", file, "--data-dir", folder.resolve(user));
  }

  /** Leaves no topic of ours, no ACL and no refused setting. */
  void reset() throws Exception {
    TopicPolicy.refuse();
    admin.deleteTopics(topics()).all().get();
    admin.deleteAcls(List.of(AclBindingFilter.ANY)).all().get();
    acls.clear();
    awaitAcls();
    CliProcess.until("no topics", () -> topics().isEmpty());
  }

  /** On every topic whose name starts with the prefix. */
  void allow(String user, String prefix, AclOperation... rights) throws Exception {
    add(user, ResourceType.TOPIC, prefix, rights);
  }

  void allowOnGroups(String user, String prefix, AclOperation... rights) throws Exception {
    add(user, ResourceType.GROUP, prefix, rights);
  }

  private void add(String user, ResourceType type, String prefix, AclOperation[] rights)
      throws Exception {
    List<AclBinding> added = new ArrayList<>();
    for (AclOperation right : rights) {
      added.add(
          new AclBinding(
              new ResourcePattern(type, prefix, PatternType.PREFIXED),
              new AccessControlEntry("User:" + user, "*", right, AclPermissionType.ALLOW)));
    }
    admin.createAcls(added).all().get();
    acls.addAll(added);
    awaitAcls();
  }

  private void awaitAcls() {
    CliProcess.until(
        "the ACLs",
        () -> Set.copyOf(admin.describeAcls(AclBindingFilter.ANY).values().get()).equals(acls));
  }

  /** Bytes a second that this user may produce; null for any number. */
  void limit(String user, Double rate) throws Exception {
    var change =
        new ClientQuotaAlteration(
            new ClientQuotaEntity(Map.of(ClientQuotaEntity.USER, user)),
            List.of(new ClientQuotaAlteration.Op("producer_byte_rate", rate)));
    admin.alterClientQuotas(List.of(change)).all().get();
  }

  Set<String> topics() throws Exception {
    return admin.listTopics().names().get();
  }

  /** With one partition, and the broker's defaults for other settings. */
  void create(String topic, Map<String, String> settings) throws Exception {
    admin.createTopics(List.of(new NewTopic(topic, 1, (short) 1).configs(settings))).all().get();
    CliProcess.until(topic, () -> topics().contains(topic));
  }

  String setting(String topic, String name) throws Exception {
    ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
    return admin.describeConfigs(List.of(resource)).all().get().get(resource).get(name).value();
  }

  /** How many records each partition of a topic holds. */
  List<Long> records(String topic) throws Exception {
    int count =
        admin.describeTopics(List.of(topic)).allTopicNames().get().get(topic).partitions().size();
    List<Long> records = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      TopicPartition partition = new TopicPartition(topic, index);
      records.add(
          offset(partition, OffsetSpec.latest()) - offset(partition, OffsetSpec.earliest()));
    }
    return records;
  }

  private long offset(TopicPartition partition, OffsetSpec which) throws Exception {
    return admin.listOffsets(Map.of(partition, which)).partitionResult(partition).get().offset();
  }

  int partitionsInUseBy(String pool) throws Exception {
    var groups = admin.describeConsumerGroups(List.of("casestream.pool." + pool)).all().get();
    return groups.values().stream()
        .flatMap(group -> group.members().stream())
        .mapToInt(member -> member.assignment().topicPartitions().size())
        .sum();
  }

  /** As the administrator. It makes the topics. */
  Connection connect() {
    Map<String, String> config = new HashMap<>();
    propertiesOf(GuardedBroker.ADMINISTRATOR)
        .forEach((key, value) -> config.put((String) key, (String) value));
    Terminal silent =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            false);
    return Connection.external(config, TopicLayout.AUTOMATIC, silent, Cancellation.NEVER);
  }

  Admin adminOf(String user) {
    return Admin.create(propertiesOf(user));
  }

  @Override
  public void close() {
    admin.close();
    broker.close();
  }
}
