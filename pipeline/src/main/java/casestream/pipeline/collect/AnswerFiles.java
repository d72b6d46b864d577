package casestream.pipeline.collect;

import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.publish.ProblemNames;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.Payloads;
import casestream.stream.payloads.Payloads.Answers;
import casestream.stream.topics.TextStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes results into judge-format files. Each is complete and in input order, or absent. */
public final class AnswerFiles implements ResultHandler, Closeable {
  private final OutputFolder folder;
  private final TextStore texts;
  private final RunErrors errors;
  private final Map<String, FileAssembly> openByLane = new HashMap<>();
  private final Set<Path> targets = new HashSet<>();
  private long seenCases;
  private long writtenCases;
  private long seenFiles;
  private long writtenFiles;

  /** Closing it discards any file that is unfinished. */
  public AnswerFiles(OutputFolder folder, TextStore texts, Listener listener) {
    this.folder = folder;
    this.texts = texts;
    this.errors = new RunErrors(listener);
  }

  @Override
  public void accept(ResultBatch result) throws IOException {
    String lane = result.getLane().toString();
    Answers answers = result.getOutcome() == Outcome.SOLVED ? answersOf(result) : null;
    if (answers == null && result.getFiles().isEmpty()) {
      errors.report(RunErrors.severityOf(result), RunErrors.describe(result));
    }
    int index = 0;
    for (FileSlice slice : result.getFiles()) {
      FileAssembly file = fileFor(lane, slice.getName().toString());
      if (answers == null) {
        file.discard(RunErrors.severityOf(result), file.name() + ": " + RunErrors.describe(result));
      } else if (result.getAnswers() instanceof Verdicts verdicts
          && ProgramOutputs.severityOf(verdicts, index, slice) != Severity.NONE) {
        file.discard(
            ProgramOutputs.severityOf(verdicts, index, slice),
            ProgramOutputs.describe(verdicts, file.name()));
      } else if (file.append(slice, answers, index)) {
        if (answers instanceof ProgramOutputs outputs
            && slice.getCases() == 1
            && outputs.isBlank(index)) {
          errors.warn(
              file.name()
                  + ": the program printed nothing, so the output is empty; if it writes a file, name that with --output-file");
        }
        writtenFiles++;
        writtenCases += slice.getEnd().getCases();
      }
      if (slice.getEnd() != null) {
        openByLane.remove(lane);
      }
      index += slice.getCases();
    }
    seenCases += index;
    if (result.getLanes() != null) {
      endUnfinished(lane);
    }
  }

  private Answers answersOf(ResultBatch result) {
    try {
      Answers answers =
          result.getAnswers() instanceof Verdicts verdicts
              ? ProgramOutputs.of(result, verdicts, texts)
              : Payloads.of(ProblemNames.problem(result.getLane().toString()))
                  .decodeAnswers(result.getAnswers());
      new CaseNumbers(result.getFiles()).requireSize(answers.size());
      return answers;
    } catch (IllegalBatchException e) {
      throw new UnfinishedException(
          "result %d of %s is malformed: %s"
              .formatted(result.getSequence(), result.getLane(), e.getMessage()));
    }
  }

  private FileAssembly fileFor(String lane, String name) throws IOException {
    FileAssembly file = openByLane.get(lane);
    if (file != null && file.name().equals(name)) {
      return file;
    }
    endUnfinished(lane);
    file = new FileAssembly(name, folder, errors);
    openByLane.put(lane, file);
    seenFiles++;
    if (file.target().isPresent() && !targets.add(file.target().get())) {
      file.discard(Severity.BAD_INPUT, name + ": another file of the run has the same output");
    }
    return file;
  }

  private void endUnfinished(String lane) throws IOException {
    FileAssembly file = openByLane.remove(lane);
    if (file != null) {
      file.discard(Severity.BAD_INPUT, file.name() + ": its end marker is missing");
    }
  }

  @Override
  public long cases() {
    return seenCases;
  }

  /** What has been written so far. */
  public WrittenAnswers written(String run) {
    return new WrittenAnswers(
        run,
        folder.root(),
        writtenCases,
        writtenFiles,
        seenFiles - writtenFiles,
        errors.messages(),
        errors.severity());
  }

  @Override
  public void close() throws IOException {
    for (FileAssembly file : openByLane.values()) {
      file.close();
    }
  }
}
