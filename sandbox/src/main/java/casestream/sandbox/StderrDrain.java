package casestream.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/** Reads a process's standard error so that it never blocks, and keeps the start and the end. */
final class StderrDrain {
  private static final int KEPT = 32 << 10;
  private static final String GAP = "\n[...]\n";

  private final StringBuilder kept = new StringBuilder();
  private final Thread reader;

  private StderrDrain(InputStream in) {
    reader = new Thread(() -> drain(in), "judge-stderr");
    reader.setDaemon(true);
  }

  static StderrDrain start(InputStream in) {
    StderrDrain drain = new StderrDrain(in);
    drain.reader.start();
    return drain;
  }

  /** What was kept. The wait is bounded, because a process that got away may hold the pipe. */
  String finish() throws InterruptedException {
    reader.join(1000);
    synchronized (kept) {
      return kept.toString();
    }
  }

  private void drain(InputStream in) {
    byte[] buffer = new byte[KEPT];
    try (in) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        keep(new String(buffer, 0, count, ISO_8859_1));
      }
    } catch (IOException e) {
      keep(GAP);
    }
  }

  private void keep(String more) {
    synchronized (kept) {
      kept.append(more);
      if (kept.length() > 2 * KEPT) {
        kept.replace(KEPT - GAP.length(), kept.length() - KEPT, GAP);
      }
    }
  }
}
