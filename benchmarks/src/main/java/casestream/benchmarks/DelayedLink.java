package casestream.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Passes connections on, with a delay in each direction. A pair of these, joined by a socket file,
 * links a network namespace to the broker. That needs neither root nor a kernel with netem.
 */
public record DelayedLink(SocketAddress from, SocketAddress to, long delayMillis) {
  /** Inside a namespace: relays each PORT of loopback to the socket file FOLDER/PORT. */
  public static void main(String[] folderAndPorts) throws IOException, InterruptedException {
    for (String port : List.of(folderAndPorts).subList(1, folderAndPorts.length)) {
      new DelayedLink(
              loopback(port), UnixDomainSocketAddress.of(Path.of(folderAndPorts[0], port)), 0)
          .start();
    }
    System.out.println("relaying");
    Thread.currentThread().join();
  }

  static SocketAddress loopback(String port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
  }

  /** Listens until the process ends. */
  void start() throws IOException {
    ServerSocketChannel server =
        from instanceof UnixDomainSocketAddress
            ? ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            : ServerSocketChannel.open();
    server.bind(from, 1024);
    inBackground(
        () -> {
          while (true) {
            SocketChannel client = withoutNagle(server.accept());
            SocketChannel target = withoutNagle(SocketChannel.open(to));
            inBackground(() -> copy(client, target));
            inBackground(() -> copy(target, client));
          }
        });
  }

  private static SocketChannel withoutNagle(SocketChannel channel) throws IOException {
    return channel.supportedOptions().contains(StandardSocketOptions.TCP_NODELAY)
        ? channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
        : channel;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // a write that fails ends the other direction too
  private boolean copy(SocketChannel in, SocketChannel out) throws IOException {
    ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();
    try {
      ByteBuffer buffer = ByteBuffer.allocate(64 << 10);
      while (in.read(buffer.clear()) >= 0) {
        if (delayMillis == 0) {
          out.write(buffer.flip());
        } else {
          ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(buffer.array(), buffer.position()));
          writer.schedule(() -> out.write(bytes), delayMillis, TimeUnit.MILLISECONDS);
        }
      }
      return true;
    } finally {
      writer.schedule(out::shutdownOutput, delayMillis, TimeUnit.MILLISECONDS);
      writer.shutdown();
    }
  }

  private static void inBackground(Callable<?> work) {
    Thread thread = new Thread(new FutureTask<>(work));
    thread.setDaemon(true);
    thread.start();
  }
}
