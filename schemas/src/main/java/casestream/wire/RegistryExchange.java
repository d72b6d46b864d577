package casestream.wire;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.util.concurrent.Callable;
import javax.net.ssl.HttpsURLConnection;
import org.jspecify.annotations.Nullable;

/**
 * One request to one address: a POST of {@code request}, or a GET if there is none. It uses {@link
 * HttpURLConnection}, which unlike the newer client loads no TLS for a plain URL, and takes a host
 * name with an underscore.
 */
record RegistryExchange(
    RegistrySettings settings, String url, String path, @Nullable JsonNode request)
    implements Callable<RegistryReply> {
  private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Throws {@link RegistryUnavailableException} if no reply comes. */
  @Override
  public RegistryReply call() {
    boolean connected = false;
    try {
      HttpURLConnection http = connect();
      connected = true;
      return exchange(http);
    } catch (SocketTimeoutException e) {
      String what =
          connected
              ? "is too slow: no answer within %d ms (%s)"
                  .formatted(settings.readMillis, RegistrySettings.READ_TIMEOUT)
              : "is too slow or out of reach: no connection within the limits of %s and %s"
                  .formatted(RegistrySettings.CONNECT_TIMEOUT, RegistrySettings.READ_TIMEOUT);
      throw new RegistryUnavailableException("the schema registry at " + url + " " + what);
    } catch (IOException e) {
      String why = e instanceof UnknownHostException ? "no such host" : e.getMessage();
      throw new RegistryUnavailableException(
          "cannot reach the schema registry at " + url + ": " + (why == null ? e : why));
    }
  }

  private HttpURLConnection connect() throws IOException {
    URL address = URI.create(url + path).toURL();
    HttpURLConnection http =
        (HttpURLConnection)
            (settings.proxy == null
                ? address.openConnection()
                : address.openConnection(settings.proxy));
    http.setConnectTimeout(settings.connectMillis);
    http.setReadTimeout(settings.readMillis);
    http.setRequestProperty("Accept", MEDIA_TYPE + ", application/json");
    settings.headers.forEach(http::setRequestProperty);
    if (settings.tls != null && http instanceof HttpsURLConnection https) {
      https.setSSLSocketFactory(settings.tls);
    }
    if (request != null) {
      http.setRequestMethod("POST");
      http.setRequestProperty("Content-Type", MEDIA_TYPE);
      http.setDoOutput(true);
    }
    http.connect();
    return http;
  }

  private RegistryReply exchange(HttpURLConnection http) throws IOException {
    if (request != null) {
      try (OutputStream out = http.getOutputStream()) {
        out.write(JSON.writeValueAsBytes(request));
      }
    }
    int status = http.getResponseCode();
    try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
      return new RegistryReply(url, status, in == null ? JSON.missingNode() : JSON.readTree(in));
    } catch (JacksonException e) {
      return new RegistryReply(url, status, JSON.missingNode());
    }
  }
}
