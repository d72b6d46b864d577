package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.jspecify.annotations.Nullable;

/** Turns Confluent's authentication properties into headers, and refuses those that it cannot. */
final class RegistryCredentials {
  private static final String BASIC_SOURCE = "basic.auth.credentials.source";
  private static final String BEARER_SOURCE = "bearer.auth.credentials.source";
  private static final String TOKEN = "bearer.auth.token";
  private static final String ISSUER = "bearer.auth.issuer.endpoint.url";
  private static final Map<String, String> HEADERS_BESIDE_A_TOKEN =
      Map.of(
          "bearer.auth.logical.cluster", "target-sr-cluster",
          "bearer.auth.identity.pool.id", "Confluent-Identity-Pool-Id");

  private RegistryCredentials() {}

  static Map<String, String> headers(Map<String, String> config, @Nullable String userInUrl) {
    String token = token(config);
    String user = user(config, userInUrl);
    Map<String, String> headers = new HashMap<>();
    if (user != null) {
      headers.put(
          "Authorization", "Basic " + Base64.getEncoder().encodeToString(user.getBytes(UTF_8)));
    } else if (token != null) {
      headers.put("Authorization", "Bearer " + token);
      HEADERS_BESIDE_A_TOKEN.forEach(
          (property, header) -> headers.compute(header, (name, none) -> oneLine(config, property)));
    }
    return headers;
  }

  private static @Nullable String token(Map<String, String> config) {
    String source = config.getOrDefault(BEARER_SOURCE, "").strip();
    String token = oneLine(config, TOKEN);
    if (!source.isEmpty() && !source.equals("STATIC_TOKEN")) {
      throw fetchesNoTokens(BEARER_SOURCE + "=" + source);
    }
    if (token == null && config.containsKey(ISSUER)) {
      throw fetchesNoTokens(ISSUER);
    }
    if (token == null && !source.isEmpty()) {
      throw new ConfigException(BEARER_SOURCE + "=STATIC_TOKEN needs " + TOKEN);
    }
    return token;
  }

  private static ConfigException fetchesNoTokens(String setting) {
    return new ConfigException(
        "%s is not supported, as casestream fetches no tokens; use %s=STATIC_TOKEN with %s, or basic.auth.user.info"
            .formatted(setting, BEARER_SOURCE, TOKEN));
  }

  /** The JDK would refuse a header with a line break too, but quote the secret in its message. */
  private static @Nullable String oneLine(Map<String, String> config, String property) {
    String value = config.get(property);
    if (value != null && value.strip().lines().count() > 1) {
      throw new ConfigException(property + " must be one line");
    }
    return value == null ? null : value.strip();
  }

  private static @Nullable String user(Map<String, String> config, @Nullable String userInUrl) {
    String source = config.getOrDefault(BASIC_SOURCE, "").strip();
    String given = config.get("basic.auth.user.info");
    return switch (source) {
      case "", "USER_INFO" -> given == null ? userInUrl : given;
      case "URL" -> userInUrl == null ? given : userInUrl;
      case "SASL_INHERIT" -> saslUser(config.get(SaslConfigs.SASL_JAAS_CONFIG));
      default ->
          throw new ConfigException(
              "%s=%s is not supported; use USER_INFO, URL or SASL_INHERIT"
                  .formatted(BASIC_SOURCE, source));
    };
  }

  private static String saslUser(@Nullable String jaas) {
    String rule =
        BASIC_SOURCE + "=SASL_INHERIT needs a sasl.jaas.config with a username and a password";
    Map<String, ?> options;
    try {
      Map<String, Password> login =
          jaas == null ? Map.of() : Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(jaas));
      options = JaasContext.loadClientContext(login).configurationEntries().get(0).getOptions();
    } catch (IllegalArgumentException | SecurityException | KafkaException e) {
      // The parser quotes the text around a mistake, which may be the password.
      throw new ConfigException(rule);
    }
    if (!options.containsKey("username") || !options.containsKey("password")) {
      throw new ConfigException(rule);
    }
    return options.get("username") + ":" + options.get("password");
  }
}
