package casestream.pipeline;

import casestream.avro.Execution;
import casestream.avro.Failure;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.judge.run.Role;
import casestream.pipeline.runs.BatchLookup;
import casestream.stream.topics.MemoryTextStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds the result of a batch of programs, case by case. Each case takes a process. */
public final class JudgedBatch {
  private final long sequence;
  private final long offset;
  private final Verdicts verdicts =
      new Verdicts(
          "p",
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>());

  /** Its cases follow {@code offset} others of the file "f.in". */
  public JudgedBatch(long sequence, long offset) {
    this.sequence = sequence;
    this.offset = offset;
  }

  /** A case that took a microsecond and a KiB for each character of its input. */
  public JudgedBatch add(VerdictCode verdict, String input) {
    return add(verdict, input, Role.PROGRAM);
  }

  /** The same, with the role to blame if it failed. */
  public JudgedBatch add(VerdictCode verdict, String input, Role culprit) {
    verdicts.getVerdicts().add(verdict);
    verdicts.getExecutions().add(new Execution(1, (long) input.length(), (long) input.length()));
    verdicts.getInputHashes().add((long) input.hashCode());
    if (verdict != VerdictCode.AC) {
      Text text = MemoryTextStore.inline(input);
      List<Long> number = List.of(offset + verdicts.getVerdicts().size());
      verdicts
          .getFailures()
          .add(
              new Failure("f.in", number, verdict, "", text, text, text, null, culprit.word(), 0L));
    }
    return this;
  }

  /** A case that a user's own solver solved. */
  public JudgedBatch solved(Text output) {
    verdicts.getOutputs().add(output);
    return add(VerdictCode.AC, "");
  }

  public ResultBatch result() {
    List<FileSlice> files =
        List.of(new FileSlice("f.in", offset, verdicts.getVerdicts().size(), null));
    return new ResultBatch(
        "r", "programs", sequence, null, files, Outcome.SOLVED, "", "w", 0L, verdicts);
  }

  /** The results of a stored run, which are numbered from 0. */
  public static BatchLookup<ResultBatch> stored(JudgedBatch... batches) {
    return (lane, sequence) ->
        Stream.of(batches).skip(sequence).findFirst().map(JudgedBatch::result);
  }
}
