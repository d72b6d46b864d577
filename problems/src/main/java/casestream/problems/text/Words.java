package casestream.problems.text;

import java.io.IOException;

/** Finds where the words of an input begin and end, past blanks and comments, and counts lines. */
final class Words {
  /** A word this long is refused without looking for its end. */
  static final int ABSURD_LENGTH = 48;

  /** This many bytes are in view at the start of a word, so no word straddles a refill. */
  static final int IN_VIEW = 64;

  /** The line of the window's position. Whoever moves that over a line end must keep this true. */
  long line = 1;

  /** Blanks and comments that go on for longer are taken for endless. */
  private static final int LONGEST_GAP = 256 << 20;

  private final String name;
  private final ByteWindow window;

  Words(String name, ByteWindow window) {
    this.name = name;
    this.window = window;
  }

  /** Moves to the next word, and tells whether there is one. */
  boolean skipBlanks() throws IOException, InputException {
    long firstLine = line;
    for (int gap = 0; window.require(IN_VIEW); ) {
      if (gap > LONGEST_GAP) {
        throw new InputException(
            name,
            firstLine,
            "expected a number or the end of the input, but found more than %d MiB of blanks and comments"
                .formatted(LONGEST_GAP >> 20));
      }
      int index = window.position;
      byte next = window.bytes[index];
      if (next >= '0') {
        return true;
      } else if (isPlainBlank(next)) {
        line += next == '\n' ? 1 : 0;
        window.position++;
        gap++;
      } else if (next == '#') {
        gap += skipComment();
      } else {
        int blank = blankLength(index);
        if (blank == 0) {
          return true;
        }
        line += window.endsLineAt(index) ? 1 : 0;
        window.position += blank;
        gap += blank;
      }
    }
    return false;
  }

  /** Returns how many bytes it passed. It gives up on a comment that is too long for any gap. */
  private int skipComment() throws IOException {
    int length = 0;
    while (length <= LONGEST_GAP
        && window.require(1)
        && window.bytes[window.position] != '\n'
        && window.bytes[window.position] != '\r') {
      window.position++;
      length++;
    }
    return length;
  }

  int wordEnd() {
    int end = window.position + 1;
    while (end - window.position < ABSURD_LENGTH && !endsWord(end)) {
      end++;
    }
    return end;
  }

  boolean endsWord(int index) {
    int next = window.at(index);
    if (next == ' ' || next == '\n' || next == -1 || next == '#') {
      return true;
    }
    // After another high byte, 0xA0 is a part of some character and no Latin-1 space.
    boolean continues = next == 0xA0 && index > window.position && window.bytes[index - 1] < 0;
    return !continues && blankLength(index) > 0;
  }

  /** The length in bytes of the blank at an index; 0 if there is none. */
  private int blankLength(int index) {
    return switch (window.at(index)) {
      case ' ', '\t', '\n', 0x0B, '\f', '\r' -> 1;
      // The no-break space in Latin-1 and in UTF-8, then its figure and narrow forms.
      case 0xA0 -> 1;
      case 0xC2 -> window.at(index + 1) == 0xA0 ? 2 : 0;
      case 0xE2 -> {
        int last = window.at(index + 2);
        yield window.at(index + 1) == 0x80 && (last == 0x87 || last == 0xAF) ? 3 : 0;
      }
      default -> window.isFinalCtrlZ(index) ? 1 : 0;
    };
  }

  /** A space or an LF, told without a branch between them: the ends of rows are hard to predict. */
  static boolean isPlainBlank(byte character) {
    return (character - ' ') * (character - '\n') == 0;
  }
}
