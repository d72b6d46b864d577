package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.HttpsURLConnection;
import org.apache.avro.Schema;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.SerializationException;
import org.jspecify.annotations.Nullable;

/**
 * The part of Confluent's registry API that a serde needs. It uses {@link HttpURLConnection}, which
 * unlike the newer client starts no threads and loads no TLS for a plain URL.
 */
final class RegistryClient {
  private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
  private static final int SCHEMA_NOT_FOUND = 40403;
  private static final int TIMEOUT_MILLIS = 5_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final RegistrySettings settings;
  private final Map<Integer, Schema> schemas = new ConcurrentHashMap<>();

  RegistryClient(RegistrySettings settings) {
    this.settings = settings;
  }

  /** The id of a schema under a subject, registered first unless the settings forbid it. */
  int idOf(String subject, Schema schema) {
    String path = "/subjects/" + URLEncoder.encode(subject, UTF_8);
    Reply reply =
        call(
            settings.autoRegister ? path + "/versions" : path,
            JSON.createObjectNode().put("schema", schema.toString()));
    if (!reply.body.path("id").isInt()) {
      throw new InvalidConfigurationException(reply + " for the subject " + subject);
    }
    int id = reply.body.path("id").intValue();
    schemas.putIfAbsent(id, schema);
    return id;
  }

  /**
   * The schema with this id. The record is at fault only if the registry itself answers "not
   * found".
   */
  Schema schemaOf(int id) {
    Schema known = schemas.get(id);
    if (known != null) {
      return known;
    }
    Reply reply = call("/schemas/ids/" + id, null);
    if (reply.body.path("error_code").asInt() == SCHEMA_NOT_FOUND) {
      throw new SerializationException("the registry has no schema with id " + id);
    }
    if (!reply.body.path("schema").isTextual()) {
      throw new RegistryUnavailableException(reply.toString());
    }
    Schema schema = new Schema.Parser().parse(reply.body.path("schema").textValue());
    schemas.put(id, schema);
    return schema;
  }

  private Reply call(String path, @Nullable JsonNode request) {
    String cause = "";
    for (String url : settings.urls) {
      try {
        Reply reply = exchange(url, path, request);
        if (!reply.isOutage()) {
          return reply;
        }
        cause = reply.toString();
      } catch (IOException e) {
        String why = e instanceof UnknownHostException ? "no such host" : e.getMessage();
        cause = "cannot reach the schema registry at " + url + ": " + (why == null ? e : why);
      }
    }
    throw new RegistryUnavailableException(cause);
  }

  private Reply exchange(String url, String path, @Nullable JsonNode request) throws IOException {
    HttpURLConnection http = (HttpURLConnection) URI.create(url + path).toURL().openConnection();
    http.setConnectTimeout(TIMEOUT_MILLIS);
    http.setReadTimeout(TIMEOUT_MILLIS);
    http.setRequestProperty("Accept", MEDIA_TYPE + ", application/json");
    if (settings.authorization != null) {
      http.setRequestProperty("Authorization", settings.authorization);
    }
    if (settings.tls != null && http instanceof HttpsURLConnection https) {
      https.setSSLSocketFactory(settings.tls);
    }
    if (request != null) {
      http.setRequestProperty("Content-Type", MEDIA_TYPE);
      http.setDoOutput(true);
      try (OutputStream out = http.getOutputStream()) {
        out.write(JSON.writeValueAsBytes(request));
      }
    }
    int status = http.getResponseCode();
    try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
      return new Reply(url, status, in == null ? JSON.missingNode() : JSON.readTree(in));
    } catch (JacksonException e) {
      return new Reply(url, status, JSON.missingNode());
    }
  }

  private record Reply(String url, int status, JsonNode body) {
    /** Refused credentials count as an outage, since they can be corrected while the work waits. */
    boolean isOutage() {
      return status >= 500 || status == 408 || status == 429 || refusedCredentials();
    }

    private boolean refusedCredentials() {
      return status == 401 || status == 403;
    }

    @Override
    public String toString() {
      String why =
          refusedCredentials()
              ? "it refused the credentials"
              : body.path("message").asText("no registry's reply");
      return "the schema registry at " + url + " answered " + status + " (" + why + ")";
    }
  }
}
