package casestream.problems.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Quotes bytes in a message: short, on one line, and with nothing that a terminal would obey. */
public final class Excerpt {
  private static final int LONGEST = 40;

  private Excerpt() {}

  /** The bytes from one index up to another, in single quotes. */
  public static String quote(byte[] bytes, int from, int to) {
    boolean whole = to - from <= LONGEST;
    ByteBuffer rest = ByteBuffer.wrap(bytes, from, whole ? to - from : LONGEST);
    CharsetDecoder decoder = UTF_8.newDecoder();
    StringBuilder text = new StringBuilder("'");
    boolean malformed = true;
    while (malformed) {
      CharBuffer decoded = CharBuffer.allocate(LONGEST);
      malformed = decoder.decode(rest, decoded, whole).isError();
      decoded.flip().codePoints().forEach(character -> text.append(visible(character)));
      if (malformed) {
        text.append("\\x%02X".formatted(rest.get()));
      }
    }
    return text.append(whole ? "'" : "...'").toString();
  }

  private static String visible(int character) {
    boolean hidden =
        Character.isISOControl(character)
            || Character.getType(character) == Character.FORMAT
            || (character != ' ' && Character.isSpaceChar(character));
    if (!hidden) {
      return Character.toString(character);
    }
    return (character < 0x80 ? "\\x%02X" : "<U+%04X>").formatted(character);
  }
}
