package casestream.ctd.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.ctd.value.Values;

/** The bytes that a script checks, and how far it has read them. */
final class Input {
  static final int END = -1;

  /** More than a message shows of a token. */
  private static final int EXCERPT_BYTES = 100;

  final byte[] bytes;
  int position;

  /** The texts of one byte so far. A grid that is read cell by cell shares them. */
  private final String[] singleBytes = new String[256];

  Input(byte[] bytes) {
    this.bytes = bytes;
  }

  /** The byte at a position, or {@link #END}. */
  int at(int index) {
    return index < bytes.length ? bytes[index] & 0xff : END;
  }

  /** The first position from {@code start} on that holds no digit. */
  int endOfDigits(int start) {
    int end = start;
    while (end < bytes.length && bytes[end] >= '0' && bytes[end] <= '9') {
      end++;
    }
    return end;
  }

  String text(int start, int end) {
    if (end - start != 1) {
      return new String(bytes, start, end - start, ISO_8859_1);
    }
    int value = at(start);
    if (singleBytes[value] == null) {
      singleBytes[value] = String.valueOf((char) value);
    }
    return singleBytes[value];
  }

  /** Rejects what stands at the current position. */
  Rejection expected(String wanted) {
    return expected(wanted, "");
  }

  /** {@code flaw} ends the sentence, as in "which has a leading zero". It may be empty. */
  Rejection expected(String wanted, String flaw) {
    return rejection(
        "expected " + wanted + ", but found " + found() + (flaw.isEmpty() ? "" : ", " + flaw));
  }

  Rejection rejection(String reason) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < position; i++) {
      if (bytes[i] == '\n') {
        line++;
        lineStart = i + 1;
      }
    }
    return new Rejection("line " + line + ", column " + (position - lineStart + 1) + ": " + reason);
  }

  private String found() {
    int end = position + 1;
    while (end - position < EXCERPT_BYTES && at(end) > ' ') {
      end++;
    }
    return at(position) <= ' ' ? name(at(position)) : Values.describe(text(position, end));
  }

  /** A byte or {@link #END}, for a message. */
  static String name(int value) {
    return switch (value) {
      case END -> "the end of the input";
      case ' ' -> "a space";
      case '\n' -> "a line break";
      case '\r' -> "a carriage return";
      case '\t' -> "a tab";
      default -> Values.describe(String.valueOf((char) value));
    };
  }
}
