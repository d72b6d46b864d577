package casestream.pipeline.direct;

import casestream.pipeline.files.OutputFile;
import casestream.sandbox.Cancellation;
import casestream.spec.generate.Generator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes the inputs that {@code stress} makes from a spec and a seed. Cases count from 1. */
public record SpecGeneration(Generator generator, long seed) {
  /** Writes one case. */
  public void write(long number, OutputStream out) throws IOException {
    generator.generate(seed, number - 1).input().writeTo(out);
    out.flush();
  }

  /** Writes consecutive cases, each in a file that is named by its number. */
  public void writeFiles(long first, long count, Path folder, Cancellation cancellation) {
    long last = first + count - 1;
    for (long number = first; number <= last; number++) {
      cancellation.check();
      long current = number;
      OutputFile.write(
          folder.resolve(InputGeneration.fileName(number, last)), out -> write(current, out));
    }
  }
}
