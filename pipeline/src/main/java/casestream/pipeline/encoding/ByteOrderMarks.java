package casestream.pipeline.encoding;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;

/** Finds the byte order marks that some editors and shells put at the start of a file. */
public final class ByteOrderMarks {
  private static final int LONGEST_BYTES = 3;
  private static final int NAMED_FILES = 10;

  private ByteOrderMarks() {}

  /** Such as {@code a UTF-8 byte order mark}; empty if the text starts with none. */
  public static Optional<String> of(InputSource text) throws IOException {
    byte[] head;
    try (InputStream in = text.open()) {
      head = in.readNBytes(LONGEST_BYTES);
    }
    return Stream.of(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .filter(mark -> startsWith(head, mark.getBytes()))
        .findFirst()
        .map(mark -> "a " + mark.getCharsetName() + " byte order mark");
  }

  private static boolean startsWith(byte[] head, byte[] mark) {
    return head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length);
  }

  /**
   * Warns of the files that have a mark and are used as they are. The first few are named.
   *
   * @param use what happens to the files, such as {@code the program gets it unchanged}
   */
  public static void warnOf(List<InputSource> files, String use, Listener listener) {
    long marked = 0;
    for (InputSource file : files) {
      Optional<String> mark = ofReadable(file);
      if (mark.isPresent() && ++marked <= NAMED_FILES) {
        listener.warning(
            "%s: starts with %s, and %s; save it as UTF-8 without the mark"
                .formatted(file.name(), mark.get(), use));
      }
    }
    if (marked > NAMED_FILES) {
      listener.warning(
          "a byte order mark also starts " + Quantities.count(marked - NAMED_FILES, "more file"));
    }
  }

  private static Optional<String> ofReadable(InputSource file) {
    try {
      return of(file);
    } catch (IOException e) {
      // The step that uses the file reports that it cannot be read.
      return Optional.empty();
    }
  }
}
