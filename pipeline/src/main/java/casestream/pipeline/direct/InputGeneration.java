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
    // Padded, so that every tool sorts the names alike.
    int digits = Long.toString(files).length();
    for (long file = 1; file <= files; file++) {
      cancellation.check();
      String name = "0".repeat(digits - Long.toString(file).length()) + file + ".in";
      long first = (file - 1) * perFile;
      long end = Math.min(count, first + perFile);
      OutputFile.write(folder.resolve(name), out -> write(first, end, out));
    }
    return files;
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
