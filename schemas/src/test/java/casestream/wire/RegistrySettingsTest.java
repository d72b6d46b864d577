package casestream.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.config.ConfigException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistrySettingsTest {
  /** Takes NAME=VALUE pairs, with " & " between them. */
  private static RegistrySettings settings(String pairs) {
    Map<String, String> config = new HashMap<>(Map.of("schema.registry.url", "http://localhost"));
    for (String pair : pairs.split(" & ", -1)) {
      String[] nameAndValue = pair.split("=", 2);
      config.put(nameAndValue[0], nameAndValue[1].translateEscapes());
    }
    return new RegistrySettings(config);
  }

  @Test
  void hasConfluentsDefaults() {
    RegistrySettings s = settings("acks=all");

    assertThat(
            List.of(
                s.connectMillis, s.readMillis, s.maxRetries, s.firstWaitMillis, s.maxWaitMillis))
        .containsExactly(60_000, 60_000, 3, 1_000, 20_000);
    assertThat(settings("http.connect.timeout.ms=7").connectMillis).isEqualTo(7);
  }

  @Test
  void keepsPortsAndPathsButNoUserInfo() {
    assertThat(settings("schema.registry.url=https://a:b@my_host:1/api/, http://[::1]:2").urls)
        .containsExactly("https://my_host:1/api", "http://[::1]:2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          basic.auth.user.info=a:b & schema.registry.url=http://x:y@localhost
          schema.registry.basic.auth.user.info=a:b & basic.auth.credentials.source=USER_INFO
          basic.auth.credentials.source=URL & basic.auth.user.info=x:y & schema.registry.url=http://a:b@localhost
          basic.auth.credentials.source=SASL_INHERIT & basic.auth.user.info=x:y & sasl.jaas.config=m.Login required username="a" password="b";
          """)
  void takesTheUserFromTheSourceThatIsNamed(String pairs) {
    assertThat(settings(pairs).headers).isEqualTo(Map.of("Authorization", "Basic YTpi"));
  }

  @Test
  void sendsAStaticTokenWithItsClusterAndPool() {
    String pairs =
        "bearer.auth.credentials.source=STATIC_TOKEN & bearer.auth.token=t"
            + " & bearer.auth.logical.cluster=c & bearer.auth.identity.pool.id=p";

    assertThat(settings(pairs).headers)
        .containsOnly(
            Map.entry("Authorization", "Bearer t"),
            Map.entry("target-sr-cluster", "c"),
            Map.entry("Confluent-Identity-Pool-Id", "p"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bearer.auth.credentials.source=OAUTHBEARER & bearer.auth.client.secret=secret | source=OAUTHBEARER is not supported
          schema.registry.bearer.auth.credentials.source=SASL_OAUTHBEARER_INHERIT | source=SASL_OAUTHBEARER_INHERIT is not supported
          bearer.auth.issuer.endpoint.url=http://localhost/secret | bearer.auth.issuer.endpoint.url is not supported
          bearer.auth.credentials.source=STATIC_TOKEN | needs bearer.auth.token
          bearer.auth.token=secret\\nsecret | bearer.auth.token must be one line
          basic.auth.credentials.source=VAULT | source=VAULT is not supported
          basic.auth.credentials.source=SASL_INHERIT | needs a sasl.jaas.config
          basic.auth.credentials.source=SASL_INHERIT & sasl.jaas.config=m.Login required secret; | needs a sasl.jaas.config
          basic.auth.credentials.source=SASL_INHERIT & sasl.jaas.config=m.Login required token="secret"; | needs a sasl.jaas.config
          max.retries=-1 | max.retries
          http.read.timeout.ms=soon | http.read.timeout.ms
          proxy.host=localhost | proxy.port
          schema.registry.url=localhost:8081 | must look like
          schema.registry.url=http:///secret | must look like
          schema.registry.url=http://me:secret/x@localhost | must look like
          schema.registry.url=http://me:secret@localhost:99999 | must look like
          """)
  void refusesByNameAndShowsNoSecret(String pairs, String message) {
    assertThatThrownBy(() -> settings(pairs))
        .isInstanceOf(ConfigException.class)
        .hasNoCause()
        .hasMessageContaining(message)
        .hasMessageNotContaining("secret");
  }
}
