package casestream.pipeline.samples;

import casestream.judge.compare.DefaultComparison;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.problems.text.OutputFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses what is shown of a trial, and marks what is wrong with its output. */
final class TrialExcerpts {
  private TrialExcerpts() {}

  /**
   * The input, the answer if there is one, the output, and stderr unless it is empty. A transcript
   * takes the place of the answer and the output.
   *
   * @param comparison null if a checker judged the output. Then the answer is only one of the right
   *     ones, so no more is marked than the line that the checker named
   */
  static List<Excerpt> of(Trial trial, boolean hasAnswer, @Nullable DefaultComparison comparison)
      throws IOException {
    ByteBuffer answer = map(trial.expected());
    ByteBuffer output = map(trial.output());
    long line = trial.diagnosis().outputLine();
    Span inAnswer = null;
    Span inOutput = null;
    if (trial.verdict() == Verdict.WA && line != OutputFault.NO_LINE) {
      Optional<Difference> difference =
          comparison == null
              ? Optional.empty()
              : Difference.locate(answer, output, line, comparison);
      inAnswer = difference.map(Difference::expected).orElse(null);
      inOutput = difference.map(Difference::actual).orElseGet(() -> Span.line(output, line));
    }
    List<Excerpt> texts = new ArrayList<>();
    texts.add(Excerpt.of("input", map(trial.input()), null));
    ByteBuffer transcript = map(trial.transcript());
    if (transcript.hasRemaining()) {
      texts.add(Excerpt.of("transcript (< to the program, > from it)", transcript, null));
    } else {
      if (hasAnswer) {
        texts.add(
            Excerpt.of(
                comparison == null ? "expected (one right answer)" : "expected", answer, inAnswer));
      }
      texts.add(Excerpt.of(Excerpt.ACTUAL, output, inOutput));
    }
    ByteBuffer stderr = map(trial.stderr());
    if (stderr.hasRemaining()) {
      texts.add(Excerpt.of("stderr", stderr, null));
    }
    return texts;
  }

  /** An output may be larger than the heap. */
  private static ByteBuffer map(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }
}
