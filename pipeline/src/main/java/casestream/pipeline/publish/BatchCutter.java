package casestream.pipeline.publish;

import casestream.avro.CaseBatch;
import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.avro.Task;
import casestream.problems.api.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the files of one problem into batches, by predicted bytes and time. Without a task the cuts
 * depend on the cases alone, so a generated run is cut the same way when it is resumed.
 */
public final class BatchCutter<C> {
  /** Half of a record, so that one more case of any legal size still fits. */
  private static final long RECORD_BYTES = 480_000;

  /** Small enough that writing one batch's answers overlaps with solving the next. */
  private static final long OUTPUT_BYTES = 16 << 20;

  private static final long NANOS = 50_000_000;
  private static final int SLICE_BYTES = 40;
  private static final int ERROR_CHARS = 5_000;

  private final String run;
  private final Consumer<CaseBatch> sink;
  private final CaseCodec<C> codec;
  private @Nullable Task task;
  private IntUnaryOperator casesAt = sequence -> Integer.MAX_VALUE;

  private int sequence;
  private int caseLimit = Integer.MAX_VALUE;
  private List<C> cases = new ArrayList<>();
  private List<FileSlice> slices = new ArrayList<>();
  private long recordBytes;
  private long outputBytes;
  private long nanos;

  private String file = "";
  private long fileOffset;
  private int sliceCases;

  /** Cuts one lane of {@code run}. Its batches go to {@code sink}. */
  public BatchCutter(String run, Consumer<CaseBatch> sink, CaseCodec<C> codec) {
    this.run = run;
    this.sink = sink;
    this.codec = codec;
  }

  /** Has later cases run by programs, with at most {@code casesAt(sequence)} in a batch. */
  public void assign(Task next, IntUnaryOperator limit) {
    if (task != null && !next.equals(task)) {
      flush();
    }
    task = next;
    casesAt = limit;
    caseLimit = limit.applyAsInt(sequence);
  }

  /** Starts a file, after the previous one has ended. */
  public void beginFile(String name) {
    continueFile(name, 0);
  }

  /** Goes on with a file of which {@code offset} cases came before, in this lane or not. */
  public void continueFile(String name, long offset) {
    if (sliceCases > 0) {
      closeSlice(null);
      recordBytes += SLICE_BYTES + 3L * file.length();
    }
    if (recordBytes > RECORD_BYTES) {
      flush();
    }
    file = name;
    fileOffset = offset;
  }

  /** Adds a case to the current file. */
  public void add(C testCase) {
    Cost cost = codec.cost().apply(testCase);
    if (cases.size() >= caseLimit
        || recordBytes + cost.recordBytes() > RECORD_BYTES
        || outputBytes > OUTPUT_BYTES
        || nanos > NANOS) {
      flush();
    }
    cases.add(testCase);
    sliceCases++;
    recordBytes += cost.recordBytes();
    outputBytes += cost.outputBytes();
    nanos += cost.nanos();
  }

  /** Ends the current file, with the error that stopped its reader if there was one. */
  public void endFile(@Nullable String error) {
    String kept = error == null ? null : error.substring(0, Math.min(error.length(), ERROR_CHARS));
    closeSlice(new FileEnd(fileOffset + sliceCases, kept));
    // A character takes at most three bytes of UTF-8.
    recordBytes += SLICE_BYTES + 3L * (file.length() + (kept == null ? 0 : kept.length()));
  }

  /** Sends what has been gathered, if anything has. */
  public void flush() {
    if (sliceCases > 0) {
      closeSlice(null);
    }
    if (!slices.isEmpty()) {
      send(null);
    }
  }

  /** Sends the last batch, which says how many lanes the run has. */
  public void close(int lanes) {
    send(lanes);
  }

  private void closeSlice(@Nullable FileEnd end) {
    slices.add(new FileSlice(file, fileOffset, sliceCases, end));
    fileOffset += sliceCases;
    sliceCases = 0;
  }

  private void send(@Nullable Integer lanes) {
    Object payload = codec.payload().apply(cases);
    sink.accept(
        new CaseBatch(
            run, codec.problem(), (long) sequence, lanes, codec.relaxed(), slices, payload, task));
    sequence++;
    caseLimit = casesAt.applyAsInt(sequence);
    cases = new ArrayList<>(cases.size());
    slices = new ArrayList<>();
    recordBytes = 0;
    outputBytes = 0;
    nanos = 0;
  }
}
