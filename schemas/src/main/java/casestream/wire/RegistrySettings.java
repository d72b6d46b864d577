package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLSocketFactory;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;
import org.jspecify.annotations.Nullable;

/** How to reach a registry, read from properties with the names that Confluent's clients use. */
final class RegistrySettings {
  private static final String PREFIX = "schema.registry.";

  /** Without their user info, so that they can be printed. */
  final List<String> urls = new ArrayList<>();

  final @Nullable String authorization;
  final @Nullable SSLSocketFactory tls;
  final boolean autoRegister;

  RegistrySettings(Map<String, String> config) {
    Map<String, String> plain = new HashMap<>(config);
    Map<String, String> ssl = new HashMap<>();
    config.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX)) {
            String rest = name.substring(PREFIX.length());
            (rest.startsWith("ssl.") ? ssl : plain).put(rest, value);
          }
        });
    String userInfo = plain.get("basic.auth.user.info");
    for (String url : plain.getOrDefault("url", "").split(",", -1)) {
      URI uri = parse(url.strip());
      userInfo = userInfo == null ? uri.getUserInfo() : userInfo;
      String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
      urls.add(
          uri.getScheme() + "://" + uri.getHost() + port + uri.getRawPath().replaceAll("/+$", ""));
    }
    String token = plain.get("bearer.auth.token");
    if (userInfo != null) {
      authorization = "Basic " + Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8));
    } else {
      authorization = token == null ? null : "Bearer " + token.strip();
    }
    tls = ssl.isEmpty() ? null : socketFactory(ssl);
    autoRegister = !"false".equalsIgnoreCase(plain.get("auto.register.schemas"));
  }

  private static URI parse(String url) {
    // The URL may hold a password, so it is left out of the message.
    String rule = "the schema registry's URL must look like http://HOST:PORT or https://HOST:PORT";
    try {
      URI uri = new URI(url);
      if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("https?")) {
        throw new ConfigException(rule);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new ConfigException(rule);
    }
  }

  private static SSLSocketFactory socketFactory(Map<String, String> ssl) {
    try (DefaultSslEngineFactory factory = new DefaultSslEngineFactory()) {
      factory.configure(new ConfigDef().withClientSslSupport().parse(ssl));
      return factory.sslContext().getSocketFactory();
    }
  }
}
