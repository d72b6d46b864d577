package casestream.stream.payloads;

import casestream.avro.FileSlice;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.maze.MazeRunner;
import casestream.problems.spiders.TravelingSpiders;
import casestream.problems.text.TextSink;
import casestream.problems.zhang.AuntZhang;
import java.io.IOException;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** Maps a problem's cases and answers to the payloads of records, and back. */
public interface Payloads<C, A> {
  /** The typed payloads of the three original problems; judge text for any other. */
  static Payloads<?, ?> of(Problem<?, ?> problem) {
    if (problem instanceof TravelingSpiders spiders) {
      return new SpiderPayloads(spiders);
    }
    if (problem instanceof MazeRunner maze) {
      return new MazePayloads(maze);
    }
    if (problem instanceof AuntZhang zhang) {
      return new ZhangPayloads(zhang);
    }
    return new TextPayloads<>(problem);
  }

  Problem<C, A> problem();

  /** The payload of a batch of cases. */
  SpecificRecord encodeCases(List<C> cases);

  /** The cases of a payload, which may still be illegal. */
  List<C> decodeCases(Object payload, InputLimits limits);

  /** The payload of a result. {@code files} numbers the answers. */
  SpecificRecord encodeAnswers(List<A> answers, List<FileSlice> files);

  /** The answers of a result. */
  Answers decodeAnswers(Object payload);

  /** Answers that can be written as judge text. */
  interface Answers {
    int size();

    /** Writes the answer at {@code index} of the batch as case {@code number} of its file. */
    void write(int index, long number, TextSink out) throws IOException;
  }
}
