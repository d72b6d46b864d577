package casestream.local;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** Passes each connection to one port on to another address, so that a server answers at both. */
final class PortRelay implements Closeable {
  private final ServerSocket entrance;
  private final InetSocketAddress target;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** The relay owns {@code entrance}. */
  PortRelay(ServerSocket entrance, InetSocketAddress target) {
    this.entrance = entrance;
    this.target = target;
    threads.execute(this::accept);
  }

  int port() {
    return entrance.getLocalPort();
  }

  private void accept() {
    try {
      while (true) {
        Socket client = entrance.accept();
        threads.execute(() -> relay(client));
      }
    } catch (IOException | RejectedExecutionException closed) {
      // Connections that are open end when the server closes them.
    }
  }

  private void relay(Socket client) {
    try (client;
        Socket server = new Socket(target.getAddress(), target.getPort())) {
      threads.execute(() -> copy(client, server));
      copy(server, client);
    } catch (IOException | RejectedExecutionException unreachable) {
      // The client sees its connection closed, as it would if the server were down.
    }
  }

  private static void copy(Socket from, Socket to) {
    try {
      // Otherwise a body waits 40 ms for the acknowledgement of its headers.
      to.setTcpNoDelay(true);
      try {
        from.getInputStream().transferTo(to.getOutputStream());
      } finally {
        to.shutdownOutput();
      }
    } catch (IOException ended) {
      // One side has gone, and the other has been told.
    }
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    threads.shutdown();
  }
}
