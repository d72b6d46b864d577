package casestream.stream.payloads;

import casestream.problems.api.Problem;
import casestream.problems.text.TextSink;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Answers kept as their Avro records until each is written. */
record TypedAnswers<R, A>(Problem<?, A> problem, List<R> records, Function<R, A> decode)
    implements Payloads.Answers {
  @Override
  public int size() {
    return records.size();
  }

  @Override
  public void write(int index, long number, TextSink out) throws IOException {
    problem.writeAnswer(number, decode.apply(records.get(index)), out);
  }
}
