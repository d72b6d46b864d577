package casestream.pipeline.runs;

import java.time.Instant;
import java.util.List;

/** The runs of a cluster, oldest first, and the disk that they use. */
public record RunInventory(List<Entry> runs, DiskUse disk) {
  /** One run, with its state when the list was made. */
  public record Entry(StoredRun run, Instant started, RunState state) {}
}
