package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.local.GuardedBroker;
import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A cluster that is not ours: stock settings, TLS, SASL, and a registry with basic auth. */
@Order(5)
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class OtherClusterIT {
  private static final String STORE_PASSWORD = "store-secret";

  @TempDir static Path temp;
  private static Path keyStore;
  private static GuardedBroker broker;
  private static RegistryFront registry;

  @BeforeAll
  static void startIt() throws Exception {
    keyStore = temp.resolve("keys.p12");
    List<String> keytool =
        Words.of(
            Path.of(System.getProperty("java.home"), "bin", "keytool"),
            "-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -storepass",
            STORE_PASSWORD,
            "-keystore",
            keyStore);
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
    broker = new GuardedBroker(temp, keyStore, STORE_PASSWORD, "kafka-secret");

    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(
        KeyStore.getInstance(keyStore.toFile(), STORE_PASSWORD.toCharArray()),
        STORE_PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    BasicAuthenticator password =
        new BasicAuthenticator("registry") {
          @Override
          public boolean checkCredentials(String user, String given) {
            return user.equals("coach") && given.equals("registry-secret");
          }
        };
    registry = new RegistryFront(broker.registryUrl(), server, password);
    write(temp.resolve("a.in"), "1 2");
  }

  @AfterAll
  static void stopIt() {
    registry.close();
    broker.close();
  }

  private static List<String> command(UnaryOperator<String> mistake) throws IOException {
    String properties =
        """
        bootstrap.servers=%s
        security.protocol=SASL_SSL
        sasl.mechanism=PLAIN
        sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required \
        username="coach" password="kafka-secret";
        ssl.truststore.location=%s
        ssl.truststore.password=%s
        schema.registry.url=https://127.0.0.1:%d
        schema.registry.ssl.truststore.location=%2$s
        schema.registry.ssl.truststore.password=%3$s
        retries.wait.ms=10
        basic.auth.credentials.source=USER_INFO
        basic.auth.user.info=coach:registry-secret
        """
            .formatted(broker.address(), keyStore, STORE_PASSWORD, registry.port());
    Path file =
        write(Files.createTempFile(temp, "client", ".properties"), mistake.apply(properties));
    return Words.of(
        "run",
        temp.resolve("a.in"),
        "--out",
        temp,
        "--data-dir",
        temp.resolve("data"),
        "--command-config",
        file);
  }

  private static void assertFails(UnaryOperator<String> mistake, String... cause)
      throws IOException {
    assertThat(InProcess.run(command(mistake)).exits(3).says(cause).err()).doesNotContain("secret");
  }

  @Test
  void aRunGoesThroughItAndPrintsNoSecret() throws Exception {
    CommandResult run = CliProcess.run(temp, command(same -> same), "--verbose --partitions 3");

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err()).doesNotContain("secret");
    assertThat(temp.resolve("a.out")).hasContent("Case 1: 1330\n");
  }

  @Test
  void aWrongPasswordIsNamedButNotShown() throws Exception {
    assertFails(text -> text.replace("kafka-secret", "wrong-secret"), "Authentication failed");
    assertFails(text -> text.replace("registry-secret", "wrong-secret"), "401", "credentials");
    assertFails(
        text -> text.replace("password=\"kafka-secret\"", "kafka-secret"), "sasl.jaas.config");
    // The broker's password is not the registry's.
    assertFails(text -> text.replace("USER_INFO", "SASL_INHERIT"), "401", "credentials");
    assertFails(
        text -> text + "bearer.auth.credentials.source=OAUTHBEARER",
        "bearer.auth.credentials.source=OAUTHBEARER is not supported");
  }

  @Test
  void aWrongProtocolIsNotCalledSlow() throws Exception {
    CommandResult run = InProcess.run(command(text -> text.replace("SASL_SSL", "SASL_PLAINTEXT")));

    assertThat(run.exits(3).says("check security.protocol").err()).doesNotContain("slow");
  }

  @Test
  void aSlowBrokerIsCalledSlowAndWaitedFor() throws Exception {
    try (HeldRelay relay = new HeldRelay(broker.address());
        CliProcess run =
            CliProcess.start(
                temp,
                command(text -> text.replace(broker.address(), relay.address())),
                "--partitions 3")) {
      run.awaitSaying("is slow to answer");
      relay.release();

      assertThat(run.end().succeeds().err()).doesNotContain("security.protocol");
    }
  }

  @Test
  void anUnreachableBrokerOrRegistryIsNamed() throws Exception {
    // Bound but not listening: the port is ours, and refuses every connection.
    try (Socket closed = new Socket()) {
      closed.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
      String nowhere = "127.0.0.1:" + closed.getLocalPort();
      assertFails(
          text -> text.replace(broker.address(), nowhere), "Kafka at " + nowhere, "refused");
      assertFails(
          text -> text.replace("127.0.0.1:" + registry.port(), "coach:url-secret@" + nowhere),
          "registry at https://" + nowhere,
          "refused");
    }
  }
}
