package casestream.local;

import casestream.local.SchemaStore.Version;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes of Confluent's registry API that its serializers use, and the lists beside them. */
final class EmbeddedRegistry implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_REQUEST_BYTES = 1 << 20;
  private static final Pattern SCHEMA = Pattern.compile("/schemas/ids/(-?[0-9]{1,10})");
  private static final Pattern SUBJECT = Pattern.compile("/subjects/([^/]+)(/versions(?:/(.+))?)?");

  private final SchemaStore store;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private record Reply(int status, Object body) {
    static Reply ok(Object body) {
      return new Reply(200, body);
    }

    /** Confluent's codes begin with their HTTP status. */
    static Reply error(int code, String message) {
      return new Reply(
          code > 999 ? code / 100 : code, Map.of("error_code", code, "message", message));
    }
  }

  EmbeddedRegistry(Path file, InetAddress address, int port) throws IOException {
    store = new SchemaStore(file);
    // Otherwise each reply waits 40 ms for a delayed acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(address, port), 0);
    } catch (IOException e) {
      throw ListenAddress.cannotListen(address, port, e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply;
      try {
        reply = route(exchange);
      } catch (JacksonException | RuntimeException e) {
        // Avro's parser throws several kinds, NullPointerException among them.
        reply = Reply.error(42201, "Invalid schema: " + e.getMessage());
      } catch (IOException e) {
        reply = Reply.error(50001, "Cannot store the schema: " + e.getMessage());
      }
      byte[] body = JSON.writeValueAsBytes(reply.body);
      exchange.getResponseHeaders().set("Content-Type", "application/vnd.schemaregistry.v1+json");
      exchange.sendResponseHeaders(reply.status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Reply route(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    boolean get = exchange.getRequestMethod().equals("GET");
    Matcher schema = SCHEMA.matcher(path);
    Matcher subject = SUBJECT.matcher(path);
    if (get && schema.matches()) {
      return store
          .byId((int) Math.min(Integer.MAX_VALUE, Math.max(0, Long.parseLong(schema.group(1)))))
          .map(text -> Reply.ok(Map.of("schema", text)))
          .orElse(Reply.error(40403, "Schema not found"));
    }
    if (get && path.equals("/subjects")) {
      return Reply.ok(store.subjects());
    }
    if (get && subject.matches() && subject.group(2) != null) {
      return versions(subject.group(1), Optional.ofNullable(subject.group(3)));
    }
    if (exchange.getRequestMethod().equals("POST")
        && subject.matches()
        && subject.group(3) == null) {
      byte[] request = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES);
      String text = JSON.readTree(request).path("schema").asText();
      return subject.group(2) == null
          ? lookUp(subject.group(1), text)
          : register(subject.group(1), text);
    }
    // Confluent's clients probe for newer routes, and take 404 to mean that there are none.
    return Reply.error(404, "HTTP 404 Not Found");
  }

  private Reply versions(String subject, Optional<String> which) {
    List<Version> versions = store.versions(subject);
    if (versions.isEmpty()) {
      return Reply.error(40401, "Subject not found");
    }
    if (which.isEmpty()) {
      return Reply.ok(versions.stream().map(Version::version).toList());
    }
    String number = which.get().matches("latest|-1") ? "" + versions.size() : which.get();
    return versions.stream()
        .filter(version -> number.equals(Integer.toString(version.version())))
        .findFirst()
        .map(Reply::ok)
        .orElse(Reply.error(40402, "Version not found"));
  }

  private Reply lookUp(String subject, String schema) {
    if (store.versions(subject).isEmpty()) {
      return Reply.error(40401, "Subject not found");
    }
    return store
        .find(subject, schema)
        .map(Reply::ok)
        .orElse(Reply.error(40403, "Schema not found"));
  }

  private Reply register(String subject, String schema) throws IOException {
    return store
        .register(subject, schema)
        .map(version -> Reply.ok(Map.of("id", version.id())))
        .orElse(Reply.error(409, "The schema cannot read the latest version of " + subject));
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
