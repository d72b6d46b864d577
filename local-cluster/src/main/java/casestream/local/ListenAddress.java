package casestream.local;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.UnfinishedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;

/** Where the embedded broker and registry listen. Port 0 means any that is free. */
public record ListenAddress(String host, int brokerPort, int registryPort) {
  /** The address that keeps other machines out. */
  public static final String LOOPBACK = "127.0.0.1";

  /** For a command that runs the cluster only for as long as it needs it. */
  public static final ListenAddress PRIVATE = new ListenAddress(LOOPBACK, 0, 0);

  InetAddress address() {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new BadInputException("cannot listen on " + host + ": unknown host");
    }
  }

  /** {@code HOST:PORT} as clients should dial it. They cannot dial "every interface". */
  String advertised(int port) throws UnknownHostException {
    boolean everyInterface = address().isAnyLocalAddress();
    return join(everyInterface ? InetAddress.getLocalHost().getCanonicalHostName() : host, port);
  }

  static String join(String host, int port) {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  /** Throws if either port is taken. */
  void requireFree() throws IOException {
    reserve(address(), brokerPort).close();
    reserve(address(), registryPort).close();
  }

  /** Binds a port, to learn that it is free. */
  static ServerSocket reserve(InetAddress address, int port) {
    try {
      return new ServerSocket(port, 0, address);
    } catch (IOException e) {
      throw cannotListen(address, port, e);
    }
  }

  static UnfinishedException cannotListen(InetAddress address, int port, IOException cause) {
    return new UnfinishedException(
        "cannot listen on " + join(address.getHostAddress(), port) + ": " + cause.getMessage());
  }
}
