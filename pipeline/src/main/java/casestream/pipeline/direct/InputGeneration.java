package casestream.pipeline.direct;

import casestream.pipeline.files.OutputFile;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.TextSink;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes the generated cases of one seed as inputs in the judge's format. */
public record InputGeneration<C>(
    Problem<C, ?> problem, Profile<C> profile, long seed, InputLimits limits) {
  /** Writes one input with the first {@code count} cases. */
  public void write(long count, OutputStream out) throws IOException {
    write(0, count, out);
  }

  /** Writes the same cases as files that each fit the judge's limits, and returns their number. */
  public long writeFiles(long count, Path folder, Cancellation cancellation) {
    long perFile = problem.casesPerInput();
    long files = (count + perFile - 1) / perFile;
    for (long file = 1; file <= files; file++) {
      cancellation.check();
      long first = (file - 1) * perFile;
      long end = Math.min(count, first + perFile);
      OutputFile.write(folder.resolve(fileName(file, files)), out -> write(first, end, out));
    }
    return files;
  }

  /** Padded, so that every tool sorts the names alike. */
  static String fileName(long number, long last) {
    return "0".repeat(Long.toString(last).length() - Long.toString(number).length())
        + number
        + ".in";
  }

  private void write(long first, long end, OutputStream out) throws IOException {
    TextSink sink = new TextSink(out);
    problem.writeHeader(end - first, sink);
    for (long index = first; index < end; index++) {
      problem.writeCase(profile.generate(seed, index, limits), sink);
    }
    sink.flush();
  }
}
