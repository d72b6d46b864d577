package casestream.judge.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What the jury and a program said to each other, as in an {@code .interaction} file. It keeps the
 * start and the end of a long exchange, and the start of a long line. Any thread may add to it.
 */
public final class Transcript {
  private static final int KEPT_BYTES = 24 << 10;
  private static final int LINE_BYTES = 1000;

  /** Who wrote a line. */
  public enum Speaker {
    JURY('<'),
    PROGRAM('>');

    private final char mark;

    Speaker(char mark) {
      this.mark = mark;
    }
  }

  private final StringBuilder head = new StringBuilder();
  private final StringBuilder tail = new StringBuilder();
  private long linesLeftOut;

  /** The line that has not ended yet, one character for each byte. */
  private final StringBuilder line = new StringBuilder();

  /** Adds what one side has written, and consumes the buffer. */
  public synchronized void add(Speaker speaker, ByteBuffer bytes) {
    if (!line.isEmpty() && line.charAt(0) != speaker.mark) {
      endLine();
    }
    while (bytes.hasRemaining()) {
      char next = (char) (bytes.get() & 0xFF);
      if (line.isEmpty()) {
        line.append(speaker.mark);
      }
      if (next == '\n') {
        endLine();
      } else if (line.length() < LINE_BYTES) {
        line.append(next);
      } else if (line.length() == LINE_BYTES) {
        line.append("[...]");
      }
    }
  }

  /** Adds a whole file as what one side has written. */
  public void add(Speaker speaker, Path file) throws IOException {
    try (FileChannel in = FileChannel.open(file)) {
      ByteBuffer buffer = ByteBuffer.allocate(KEPT_BYTES);
      while (in.read(buffer.clear()) >= 0) {
        add(speaker, buffer.flip());
      }
    }
  }

  /** Adds the line that divides two passes. */
  public synchronized void endPass() {
    endLine();
    line.append("---");
    endLine();
  }

  /** Adds all of another, which nothing adds to any more. */
  public synchronized void add(Transcript later) {
    endLine();
    later.endLine();
    addLines(later.head);
    if (later.linesLeftOut > 0) {
      linesLeftOut += later.linesLeftOut + countLines(tail.length());
      tail.setLength(0);
    }
    addLines(later.tail);
  }

  /** Writes it to a file, and returns the file. */
  public synchronized Path save(Path file) throws IOException {
    endLine();
    shortenTail();
    String gap = linesLeftOut > 0 ? "[... " + linesLeftOut + " lines left out ...]\n" : "";
    return Files.writeString(file, head + gap + tail, ISO_8859_1);
  }

  private void addLines(StringBuilder lines) {
    for (int from = 0; from < lines.length(); from = lines.indexOf("\n", from) + 1) {
      line.append(lines, from, lines.indexOf("\n", from));
      endLine();
    }
  }

  private void endLine() {
    if (line.isEmpty()) {
      return;
    }
    (head.length() < KEPT_BYTES ? head : tail).append(line).append('\n');
    line.setLength(0);
    if (tail.length() > 2 * KEPT_BYTES) {
      shortenTail();
    }
  }

  private void shortenTail() {
    if (tail.length() > KEPT_BYTES) {
      int end = tail.indexOf("\n", tail.length() - KEPT_BYTES) + 1;
      linesLeftOut += countLines(end);
      tail.delete(0, end);
    }
  }

  private long countLines(int endInTail) {
    return tail.chars().limit(endInTail).filter(next -> next == '\n').count();
  }
}
