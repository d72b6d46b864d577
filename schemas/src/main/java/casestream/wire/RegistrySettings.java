package casestream.wire;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLSocketFactory;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;
import org.jspecify.annotations.Nullable;

/** How to reach a registry, read from properties with the names and defaults of Confluent's. */
final class RegistrySettings {
  static final String CONNECT_TIMEOUT = "http.connect.timeout.ms";
  static final String READ_TIMEOUT = "http.read.timeout.ms";
  private static final String PREFIX = "schema.registry.";

  /** Without their user info, so that they can be printed. */
  final List<String> urls;

  final Map<String, String> headers;
  final @Nullable SSLSocketFactory tls;
  final @Nullable Proxy proxy;
  final boolean autoRegister;
  final int connectMillis;
  final int readMillis;
  final int maxRetries;
  final int firstWaitMillis;
  final int maxWaitMillis;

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
    List<RegistryUrl> given =
        Stream.of(plain.getOrDefault("url", "").split(",", -1))
            .map(url -> RegistryUrl.parse(url.strip()))
            .toList();
    urls = given.stream().map(RegistryUrl::base).toList();
    String userInUrl =
        given.stream().map(RegistryUrl::userInfo).filter(Objects::nonNull).findFirst().orElse(null);
    headers = RegistryCredentials.headers(plain, userInUrl);
    tls = ssl.isEmpty() ? null : socketFactory(ssl);
    proxy = proxy(plain);
    autoRegister = !"false".equalsIgnoreCase(plain.get("auto.register.schemas"));
    connectMillis = count(plain, CONNECT_TIMEOUT, 60_000);
    readMillis = count(plain, READ_TIMEOUT, 60_000);
    maxRetries = count(plain, "max.retries", 3);
    firstWaitMillis = count(plain, "retries.wait.ms", 1_000);
    maxWaitMillis = count(plain, "retries.max.wait.ms", 20_000);
  }

  private static int count(Map<String, String> config, String name, int byDefault) {
    String text = config.get(name);
    int value =
        text == null ? byDefault : (Integer) ConfigDef.parseType(name, text, ConfigDef.Type.INT);
    ConfigDef.Range.atLeast(0).ensureValid(name, value);
    return value;
  }

  private static @Nullable Proxy proxy(Map<String, String> config) {
    String host = config.getOrDefault("proxy.host", "").strip();
    if (host.isEmpty()) {
      return null;
    }
    int port = count(config, "proxy.port", 0);
    if (port < 1 || port > 65_535) {
      throw new ConfigException("proxy.host needs a proxy.port from 1 to 65535");
    }
    return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port));
  }

  private static SSLSocketFactory socketFactory(Map<String, String> ssl) {
    try (DefaultSslEngineFactory factory = new DefaultSslEngineFactory()) {
      factory.configure(new ConfigDef().withClientSslSupport().parse(ssl));
      return factory.sslContext().getSocketFactory();
    }
  }
}
