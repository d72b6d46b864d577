package casestream.local;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the {@link RegistryRoutes} over HTTP, with the schemas of a data directory. */
final class EmbeddedRegistry implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_REQUEST_BYTES = 1 << 20;

  private final RegistryRoutes routes;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private record Reply(int status, Object body) {
    static Reply error(int code, String message) {
      return new Reply(
          code > 999 ? code / 100 : code, Map.of("error_code", code, "message", message));
    }
  }

  EmbeddedRegistry(Path file, InetAddress address, int port) throws IOException {
    routes = new RegistryRoutes(new SchemaStore(file));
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
        JsonNode request = JSON.readTree(exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES));
        reply =
            new Reply(
                200, routes.answer(exchange.getRequestMethod(), exchange.getRequestURI(), request));
      } catch (RegistryRoutes.Refusal e) {
        reply = Reply.error(e.code, String.valueOf(e.getMessage()));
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

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
