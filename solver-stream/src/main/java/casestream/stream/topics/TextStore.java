package casestream.stream.topics;

import casestream.avro.BlobRef;
import casestream.avro.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stores texts of any size for a run: short ones inside their record, long ones as blobs. */
public interface TextStore {
  /** The longest input or output that the pipeline carries. */
  long MAX_BYTES = 256L << 20;

  /** The longest text that a batch holds inline. */
  int INLINE_BYTES = 64 << 10;

  /** Stores everything that {@code content} holds as a blob of {@code run}. */
  BlobRef putBlob(String run, InputStream content) throws IOException;

  /** Writes a blob out, and fails if it is not whole. */
  void copyBlob(BlobRef blob, OutputStream out) throws IOException;

  /** Stores a file, inline if it has at most {@code inlineBytes}. */
  default Text put(String run, Path file, int inlineBytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Files.size(file) <= inlineBytes
          ? inline(in.readAllBytes())
          : new Text(putBlob(run, in));
    }
  }

  /** Stores bytes, inline if there are at most {@code inlineBytes}. */
  default Text put(String run, byte[] bytes, int inlineBytes) throws IOException {
    return bytes.length <= inlineBytes
        ? inline(bytes)
        : new Text(putBlob(run, new ByteArrayInputStream(bytes)));
  }

  /** Writes a text out. */
  default void copy(Text text, OutputStream out) throws IOException {
    if (text.getContent() instanceof BlobRef blob) {
      copyBlob(blob, out);
    } else {
      out.write(bytesOf((ByteBuffer) text.getContent()));
    }
  }

  /** Writes a text to a file, and returns the file. */
  default Path save(Text text, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      copy(text, out);
    }
    return file;
  }

  /** A text in memory. Check {@link #size} first if it may be long. */
  default byte[] read(Text text) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    copy(text, out);
    return out.toByteArray();
  }

  /** A text that travels inside its record. */
  static Text inline(byte[] bytes) {
    return new Text(ByteBuffer.wrap(bytes));
  }

  /** The length of a text in bytes. */
  static long size(Text text) {
    return text.getContent() instanceof BlobRef blob
        ? blob.getSize()
        : ((ByteBuffer) text.getContent()).remaining();
  }

  /** An upper bound on what a text takes inside its record. */
  static int recordBytes(Text text) {
    return text.getContent() instanceof ByteBuffer bytes ? bytes.remaining() + 8 : 128;
  }

  /** The content of an Avro bytes field, without moving its position. */
  static byte[] bytesOf(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return bytes;
  }
}
