package casestream.problems.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;

/** A first line that starts with a letter, such as {@code Sample Input 1}. */
final class Title {
  private static final int LONGEST = 1000;

  /** A title may hold a number or a date. Four numbers in a row are more likely data. */
  private static final Pattern DATA = Pattern.compile("[0-9](\\h+[0-9]+){3}");

  private Title() {}

  /** The length in bytes, up to any comment, of the title at the position; 0 if there is none. */
  static int length(ByteWindow window) throws IOException {
    window.require(LONGEST + 1);
    int start = window.position;
    String first = new String(window.bytes, start, Math.min(4, window.limit - start), UTF_8);
    if (!Character.isLetter(first.codePointAt(0))) {
      return 0;
    }
    for (int length = 0; length <= LONGEST; length++) {
      int next = window.at(start + length);
      if (next == -1 || next == '\n' || next == '\r' || next == '#') {
        return length;
      }
    }
    return 0;
  }

  /** Whether skipping the title at the position might drop a part of the input. */
  static boolean holdsData(ByteWindow window, int length) {
    return DATA.matcher(new String(window.bytes, window.position, length, UTF_8)).find();
  }
}
