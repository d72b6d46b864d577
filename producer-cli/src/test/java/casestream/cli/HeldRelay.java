package casestream.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.kafka.common.utils.Utils;

/** Makes a server look slow: connections succeed, but no byte passes until it is released. */
final class HeldRelay implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final String server;

  HeldRelay(String server) throws IOException {
    this.server = server;
  }

  String address() {
    return "127.0.0.1:" + listener.getLocalPort();
  }

  void release() {
    threads.execute(this::relayUntilClosed);
  }

  private void relayUntilClosed() {
    try {
      while (true) {
        Socket near = listener.accept();
        Socket far = new Socket(Utils.getHost(server), Utils.getPort(server));
        threads.execute(() -> copy(near, far));
        threads.execute(() -> copy(far, near));
      }
    } catch (IOException e) {
      // The relay has been closed.
    }
  }

  private static void copy(Socket from, Socket to) {
    try (from;
        to) {
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException e) {
      // One side has hung up, and the other is now closed too.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdown();
  }
}
