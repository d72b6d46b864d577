package casestream.local.repair;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.kafka.common.record.internal.DefaultRecordBatch;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.record.internal.Records;

/** A file of record batches, whose name begins with an offset: part of a log, or a snapshot. */
record Segment(Path file) {
  private static final int OFFSET_DIGITS = 20;
  private static final int INDEX_ENTRY_BYTES = 8;

  /** The files of a folder that have this ending, oldest first. */
  static List<Segment> in(Path folder, String ending) {
    List<Segment> segments = new ArrayList<>();
    for (File file : Folders.entries(folder)) {
      if (file.getName().startsWith("0") && file.getName().endsWith(ending)) {
        segments.add(new Segment(file.toPath()));
      }
    }
    return segments;
  }

  /** The first offset of a log's segment, or the first that a snapshot does not cover. */
  long offset() {
    return Long.parseLong(digits());
  }

  private String digits() {
    return file.getFileName().toString().substring(0, OFFSET_DIGITS);
  }

  long size() throws IOException {
    return Files.size(file);
  }

  Path index() {
    return file.resolveSibling(digits() + ".index");
  }

  /** Kafka makes both again from the records. */
  void deleteIndexes() throws IOException {
    Files.deleteIfExists(index());
    Files.deleteIfExists(file.resolveSibling(digits() + ".timeindex"));
  }

  /** Where the last indexed batch begins; empty if the index cannot belong to this segment. */
  OptionalInt lastIndexedPosition() throws IOException {
    long entries = index().toFile().length() / INDEX_ENTRY_BYTES;
    if (entries == 0) {
      return OptionalInt.of(0);
    }
    try (RandomAccessFile in = new RandomAccessFile(index().toFile(), "r")) {
      in.seek(entries * INDEX_ENTRY_BYTES - Integer.BYTES);
      int position = in.readInt();
      // The first batch is never indexed.
      return position > 0 && position < size() ? OptionalInt.of(position) : OptionalInt.empty();
    }
  }

  /** Visits the batches from a position on, and returns where the last whole one ends. */
  long read(long from, Consumer<RecordBatch> visitor) throws IOException {
    long size = size();
    long position = from;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.skipNBytes(from);
      while (size - position >= DefaultRecordBatch.RECORD_BATCH_OVERHEAD) {
        byte[] header = in.readNBytes(DefaultRecordBatch.RECORD_BATCH_OVERHEAD);
        int length = Records.LOG_OVERHEAD + ByteBuffer.wrap(header).getInt(Records.SIZE_OFFSET);
        if (header[Records.MAGIC_OFFSET] != RecordBatch.MAGIC_VALUE_V2
            || length < header.length
            || length > size - position) {
          break;
        }
        byte[] bytes = Arrays.copyOf(header, length);
        in.readNBytes(bytes, header.length, length - header.length);
        RecordBatch batch =
            MemoryRecords.readableRecords(ByteBuffer.wrap(bytes)).batchIterator().next();
        if (!batch.isValid()) {
          break;
        }
        visitor.accept(batch);
        position += length;
      }
    }
    return position;
  }
}
