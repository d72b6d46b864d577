package casestream.stream.payloads;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.FileSlice;
import casestream.avro.Text;
import casestream.avro.TextAnswers;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Carries any problem as judge text, so that a new problem needs no new schema. */
record TextPayloads<C, A>(Problem<C, A> problem) implements Payloads<C, A> {
  @Override
  public TextCases encodeCases(List<C> cases) {
    List<TextCase> texts = new ArrayList<>();
    for (C testCase : cases) {
      byte[] input =
          Rendering.bytes(out -> JudgeFormat.writeInput(problem, List.of(testCase), out));
      texts.add(new TextCase(TextStore.inline(input), null));
    }
    return new TextCases(texts);
  }

  @Override
  public List<C> decodeCases(Object payload, InputLimits limits) {
    return expect(TextCases.class, payload).getCases().stream()
        .map(text -> parse(inline(text.getInput()), limits))
        .toList();
  }

  private C parse(byte[] input, InputLimits limits) {
    try (Tokens tokens = Tokens.open(InputSource.of("input", input), warning -> {})) {
      CaseReader<C> reader = problem.reader(tokens, limits);
      C testCase = reader.next();
      if (testCase == null || reader.next() != null) {
        throw new IllegalBatchException("expected one case in each text");
      }
      return testCase;
    } catch (InputException e) {
      throw new IllegalBatchException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public TextAnswers encodeAnswers(List<A> answers, List<FileSlice> files) {
    CaseNumbers numbers = new CaseNumbers(files);
    List<Text> outputs = new ArrayList<>();
    for (A answer : answers) {
      long number = numbers.number(outputs.size());
      outputs.add(
          TextStore.inline(Rendering.bytes(out -> problem.writeAnswer(number, answer, out))));
    }
    return new TextAnswers(outputs);
  }

  @Override
  public Answers decodeAnswers(Object payload) {
    List<Text> outputs = expect(TextAnswers.class, payload).getOutputs();
    return new Answers() {
      @Override
      public int size() {
        return outputs.size();
      }

      @Override
      public void write(int index, long number, TextSink out) throws IOException {
        out.write(inline(outputs.get(index)));
      }
    };
  }

  private static byte[] inline(Text text) {
    return TextStore.bytesOf(expect(ByteBuffer.class, text.getContent()));
  }
}
