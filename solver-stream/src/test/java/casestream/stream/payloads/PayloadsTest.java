package casestream.stream.payloads;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.FileSlice;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Problems;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;

class PayloadsTest {
  @Property(seed = "1", tries = 60)
  void typedAndTextPayloadsKeepCasesAndAnswers(@ForAll long seed, @ForAll InputLimits limits) {
    for (Problem<?, ?> problem : Problems.all()) {
      assertKept(Payloads.of(problem), seed, limits);
      assertKept(new TextPayloads<>(problem), seed, limits);
    }
  }

  private static <C, A> void assertKept(Payloads<C, A> payloads, long seed, InputLimits limits) {
    Problem<C, A> problem = payloads.problem();
    C testCase = problem.profiles().get(0).generate(seed, 0, limits);
    A answer = problem.solve(testCase);

    assertThat(payloads.decodeCases(payloads.encodeCases(List.of(testCase)), limits))
        .containsExactly(testCase);
    var stored = payloads.encodeAnswers(List.of(answer), List.of(new FileSlice("f", 41L, 1, null)));
    assertThat(Rendering.bytes(out -> payloads.decodeAnswers(stored).write(0, 42, out)))
        .isEqualTo(Rendering.bytes(out -> problem.writeAnswer(42, answer, out)));
  }

  @Property(seed = "2", tries = 60)
  void aCostBoundsWhatItsCaseAndAnswerTakeInARecord(@ForAll long seed, @ForAll InputLimits limits)
      throws IOException {
    for (Problem<?, ?> problem : Problems.all()) {
      assertBounded(Payloads.of(problem), seed, limits);
    }
  }

  private static <C, A> void assertBounded(Payloads<C, A> payloads, long seed, InputLimits limits)
      throws IOException {
    C testCase = payloads.problem().profiles().get(0).generate(seed, 0, limits);
    int bound = payloads.problem().cost(testCase).recordBytes();
    // An array's length and its end take two bytes.
    assertThat(size(payloads.encodeCases(List.of(testCase))) - 2).isLessThanOrEqualTo(bound);
    assertThat(
            size(payloads.encodeAnswers(List.of(payloads.problem().solve(testCase)), List.of()))
                - 2)
        .isLessThanOrEqualTo(bound);
  }

  private static int size(SpecificRecord record) throws IOException {
    var bytes = new ByteArrayOutputStream();
    new SpecificDatumWriter<SpecificRecord>(record.getSchema())
        .write(record, EncoderFactory.get().directBinaryEncoder(bytes, null));
    return bytes.size();
  }
}
