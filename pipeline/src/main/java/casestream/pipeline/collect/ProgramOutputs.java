package casestream.pipeline.collect;

import casestream.avro.Failure;
import casestream.avro.FileSlice;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Severity;
import casestream.problems.text.TextSink;
import casestream.stream.payloads.Payloads;
import casestream.stream.tasks.StoredDiagnoses;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** What a user's own solver printed, as answers that pass through byte for byte. */
record ProgramOutputs(List<Text> outputs, TextStore texts) implements Payloads.Answers {

  static ProgramOutputs of(ResultBatch result, Verdicts verdicts, TextStore texts) {
    if (verdicts.getOutputs().size() != verdicts.getVerdicts().size()) {
      throw new BadInputException(
          "run %s holds verdicts, not answers; 'casestream report' shows them"
              .formatted(result.getRun()));
    }
    return new ProgramOutputs(verdicts.getOutputs(), texts);
  }

  /** How bad a slice's verdicts are. The slice starts at index {@code first} of its batch. */
  static Severity severityOf(Verdicts verdicts, int first, FileSlice slice) {
    List<VerdictCode> own = verdicts.getVerdicts().subList(first, first + slice.getCases());
    if (own.contains(VerdictCode.JE)) {
      return Severity.UNFINISHED;
    }
    if (own.contains(VerdictCode.DROPPED)) {
      return Severity.BAD_INPUT;
    }
    return own.stream().allMatch(VerdictCode.AC::equals) ? Severity.NONE : Severity.FOUND_WRONG;
  }

  static String describe(Verdicts verdicts, String file) {
    for (Failure failure : verdicts.getFailures()) {
      if (file.contentEquals(failure.getFile())) {
        boolean isOfValidator = StoredDiagnoses.of(failure).culprit() == Role.VALIDATOR;
        return file
            + ": "
            + (isOfValidator ? "" : failure.getVerdict() + ": ")
            + failure.getDetail();
      }
    }
    return file + ": the program failed";
  }

  boolean isBlank(int index) throws IOException {
    Text output = outputs.get(index);
    return TextStore.size(output) <= 4
        && new String(texts.read(output), StandardCharsets.ISO_8859_1).isBlank();
  }

  @Override
  public int size() {
    return outputs.size();
  }

  @Override
  public void write(int index, long number, TextSink out) throws IOException {
    texts.copy(
        outputs.get(index),
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            out.write(new byte[] {(byte) b});
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(Arrays.copyOfRange(bytes, offset, offset + length));
          }
        });
  }
}
