package casestream.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Just enough of a registry for a serde, with a record of what it was asked. */
public final class CannedRegistry implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The schema with id i is at index i - 1. */
  public final List<String> schemas = new CopyOnWriteArrayList<>();

  final List<String> requests = new CopyOnWriteArrayList<>();

  /** If not 0, every request gets this status and a page that is not JSON. */
  public volatile int failWith;

  /** The next requests get these statuses, one each, as with {@link #failWith}. */
  final Queue<Integer> failures = new ConcurrentLinkedQueue<>();

  /** Replies of a test's own, by path. */
  final Map<String, Object> replies = new ConcurrentHashMap<>();

  volatile Headers lastHeaders = new Headers();

  private final HttpServer server;

  public CannedRegistry() {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::answer);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  public AvroSerdes serdes() {
    return serdes(Map.of());
  }

  /** Its retries hardly wait, unless {@code settings} say so. */
  AvroSerdes serdes(Map<String, String> settings) {
    return serdes(settings, new RecordingWatcher());
  }

  AvroSerdes serdes(Map<String, String> settings, RegistryWatcher watcher) {
    Map<String, String> config = new HashMap<>(settings);
    config.putIfAbsent("schema.registry.url", url());
    config.putIfAbsent("retries.wait.ms", "1");
    return new AvroSerdes(config, watcher);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    requests.add(exchange.getRequestMethod() + " " + path);
    lastHeaders = exchange.getRequestHeaders();
    int failure = Objects.requireNonNullElse(failures.poll(), failWith);
    if (failure != 0) {
      reply(exchange, failure, "<html>".getBytes(UTF_8));
    } else if (replies.containsKey(path)) {
      reply(exchange, 200, JSON.writeValueAsBytes(replies.get(path)));
    } else if (exchange.getRequestMethod().equals("POST")) {
      schemas.add(JSON.readTree(exchange.getRequestBody()).get("schema").asText());
      reply(exchange, 200, JSON.writeValueAsBytes(Map.of("id", schemas.size())));
    } else if (path.startsWith("/subjects/")) {
      reply(exchange, 404, JSON.writeValueAsBytes(Map.of("error_code", 40401)));
    } else {
      int id = Integer.parseInt(path.substring(path.lastIndexOf('/') + 1));
      boolean known = id >= 1 && id <= schemas.size();
      Object body = known ? Map.of("schema", schemas.get(id - 1)) : Map.of("error_code", 40403);
      reply(exchange, known ? 200 : 404, JSON.writeValueAsBytes(body));
    }
  }

  private static void reply(HttpExchange exchange, int status, byte[] body) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
