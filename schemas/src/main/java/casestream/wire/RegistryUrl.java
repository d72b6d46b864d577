package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.config.ConfigException;
import org.jspecify.annotations.Nullable;

/** One address of a registry. {@code base} has no user info, so that it can be printed. */
record RegistryUrl(String base, @Nullable String userInfo) {
  // URI.getHost() is null for a name with an underscore, which containers often have.
  private static final Pattern AUTHORITY =
      Pattern.compile("(?:(.*)@)?((?:[\\w.-]+|\\[[^\\]]+\\])(?::([0-9]{0,5}))?)");

  static RegistryUrl parse(String url) {
    URI uri;
    try {
      uri = new URI(url);
    } catch (URISyntaxException e) {
      throw malformed();
    }
    Matcher authority = AUTHORITY.matcher(String.valueOf(uri.getRawAuthority()));
    if (!url.matches("https?://[^/?#].*") || !authority.matches() || !isPort(authority.group(3))) {
      throw malformed();
    }
    String user = authority.group(1);
    return new RegistryUrl(
        uri.getScheme() + "://" + authority.group(2) + uri.getRawPath().replaceAll("/+$", ""),
        user == null ? null : URLDecoder.decode(user.replace("+", "%2B"), UTF_8));
  }

  private static boolean isPort(@Nullable String digits) {
    return digits == null || digits.isEmpty() || Integer.parseInt(digits) <= 65_535;
  }

  private static ConfigException malformed() {
    // The URL may hold a password, so it is left out of the message.
    return new ConfigException(
        "the schema registry's URL must look like http://HOST:PORT or https://HOST:PORT");
  }
}
