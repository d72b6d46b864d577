package casestream.cli.collect;

import casestream.avro.Failure;
import casestream.avro.FileSlice;
import casestream.avro.ResultBatch;
import casestream.avro.Text;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.problems.text.TextSink;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** What a user's own solver printed, as answers that pass through byte for byte. */
record ProgramOutputs(List<Text> outputs, Texts texts) implements Payloads.Answers {

  static ProgramOutputs of(ResultBatch result, Verdicts verdicts, Texts texts) {
    if (verdicts.getOutputs().size() != verdicts.getVerdicts().size()) {
      throw Stop.badInput(
          "run %s holds verdicts, not answers; 'casestream report' shows them"
              .formatted(result.getRun()));
    }
    return new ProgramOutputs(verdicts.getOutputs(), texts);
  }

  /** The exit code that a slice calls for, which starts at {@code first} of its batch. */
  static int codeOf(Verdicts verdicts, int first, FileSlice slice) {
    List<VerdictCode> own = verdicts.getVerdicts().subList(first, first + slice.getCases());
    if (own.contains(VerdictCode.JE)) {
      return ExitCode.UNFINISHED;
    }
    return own.stream().allMatch(VerdictCode.AC::equals) ? ExitCode.OK : ExitCode.FOUND_WRONG;
  }

  static String describe(Verdicts verdicts, String file) {
    for (Failure failure : verdicts.getFailures()) {
      if (file.contentEquals(failure.getFile())) {
        return file + ": " + failure.getVerdict() + ": " + failure.getDetail();
      }
    }
    return file + ": the program failed";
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
