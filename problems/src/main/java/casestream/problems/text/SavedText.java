package casestream.problems.text;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Text as editors and shells save it, perhaps with a byte order mark. */
public final class SavedText {
  private SavedText() {}

  /** The text without its mark, and as UTF-8 if the mark says UTF-16. */
  public static InputStream asUtf8(InputStream saved) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(saved)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_16LE)
            .get();
    return !text.hasBOM() || text.hasBOM(ByteOrderMark.UTF_8)
        ? text
        : new Utf16Stream(text, text.hasBOM(ByteOrderMark.UTF_16BE));
  }
}
