package casestream.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;

/** The system's hard limit on a stack, which no launch can pass. */
public final class StackLimit {
  private static final OptionalLong KIB = ask();

  private StackLimit() {}

  /** That limit in KiB, if it keeps a stack under the memory limit. */
  public static OptionalLong kibIfUnder(ResourceLimits limits) {
    long wanted = Math.min(limits.memoryKib(), (long) limits.stackMib() << 10);
    return KIB.stream().filter(kib -> kib < wanted).findAny();
  }

  private static OptionalLong ask() {
    try (InputStream in =
        new ProcessBuilder("/bin/sh", "-c", "ulimit -H -s").start().getInputStream()) {
      String said = new String(in.readAllBytes(), UTF_8).strip();
      return said.matches("\\d{1,18}")
          ? OptionalLong.of(Long.parseLong(said))
          : OptionalLong.empty();
    } catch (IOException e) {
      return OptionalLong.empty();
    }
  }
}
