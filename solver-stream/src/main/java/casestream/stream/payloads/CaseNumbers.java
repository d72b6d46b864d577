package casestream.stream.payloads;

import casestream.avro.FileSlice;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Says which file each case of a batch belongs to, and its number there. */
public final class CaseNumbers {
  private final NavigableMap<Long, FileSlice> slicesByFirstIndex = new TreeMap<>();
  private final long size;

  /** Throws {@link IllegalBatchException} if a slice has a negative offset or count. */
  public CaseNumbers(List<FileSlice> files) {
    long index = 0;
    for (FileSlice slice : files) {
      if (slice.getCases() < 0 || slice.getOffset() < 0) {
        throw new IllegalBatchException("a file has a negative offset or count");
      }
      if (slice.getCases() > 0) {
        slicesByFirstIndex.put(index, slice);
        index += slice.getCases();
      }
    }
    size = index;
  }

  /** How many cases the slices cover. */
  public long size() {
    return size;
  }

  /** Throws {@link IllegalBatchException} unless the slices cover exactly this many cases. */
  public void requireSize(int cases) {
    if (cases != size) {
      throw new IllegalBatchException("its files list " + size + " cases, but it holds " + cases);
    }
  }

  /** The name of the file that holds the case at {@code index} of the batch. */
  public String file(int index) {
    return entry(index).getValue().getName().toString();
  }

  /** The number of that case in its file, from 1. */
  public long number(int index) {
    Map.Entry<Long, FileSlice> entry = entry(index);
    return entry.getValue().getOffset() + index - entry.getKey() + 1;
  }

  private Map.Entry<Long, FileSlice> entry(int index) {
    return Objects.requireNonNull(slicesByFirstIndex.floorEntry((long) index));
  }
}
