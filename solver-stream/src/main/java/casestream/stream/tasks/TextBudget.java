package casestream.stream.tasks;

import casestream.avro.BlobRef;
import casestream.avro.Text;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stores the texts of one record: inline while the record has room, and as blobs after that. */
public final class TextBudget {
  private final String run;
  private final TextStore texts;
  private int room;

  /** At most {@code room} bytes go inline, in all. */
  public TextBudget(String run, TextStore texts, int room) {
    this.run = run;
    this.texts = texts;
    this.room = room;
  }

  /** A whole file. */
  public Text whole(Path file) throws IOException {
    return charged(texts.put(run, file, inlineBytes()));
  }

  /** No more than the first {@code bytes} of a file. */
  public Text head(Path file, int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return charged(texts.put(run, in.readNBytes(bytes), inlineBytes()));
    }
  }

  /** A text that the run has already. A blob is not stored again. */
  Text repeated(Text given) throws IOException {
    return given.getContent() instanceof BlobRef
        ? given
        : charged(texts.put(run, texts.read(given), inlineBytes()));
  }

  private int inlineBytes() {
    return Math.max(0, Math.min(room, TextStore.INLINE_BYTES));
  }

  private Text charged(Text text) {
    room -= TextStore.recordBytes(text);
    return text;
  }
}
