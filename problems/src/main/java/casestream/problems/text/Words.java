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

  private final ByteWindow window;

  Words(ByteWindow window) {
    this.window = window;
  }

  /** Moves to the next word, and tells whether there is one. */
  boolean skipBlanks() throws IOException {
    while (window.require(IN_VIEW)) {
      int index = window.position;
      byte next = window.bytes[index];
      if (next >= '0') {
        return true;
      } else if (isPlainBlank(next)) {
        line += next == '\n' ? 1 : 0;
        window.position++;
      } else if (next == '#') {
        skipComment();
      } else {
        int blank = blankLength(index);
        if (blank == 0) {
          return true;
        }
        line += window.endsLineAt(index) ? 1 : 0;
        window.position += blank;
      }
    }
    return false;
  }

  private void skipComment() throws IOException {
    while (window.require(1)
        && window.bytes[window.position] != '\n'
        && window.bytes[window.position] != '\r') {
      window.position++;
    }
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
