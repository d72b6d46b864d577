package casestream.pipeline.programs;

import casestream.avro.StoredSpec;
import casestream.judge.spec.SpecSetup;
import casestream.pipeline.files.InputFiles;
import casestream.problems.text.InputSource;
import casestream.spec.SpecText;
import casestream.stream.tasks.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The spec that the user named, with what they said about it.
 *
 * @param where constraints to add
 * @param referenceWhere constraints on the inputs on which the reference may be trusted
 * @param referenceTime the reference's budget; null for the usual one
 */
public record SpecChoice(
    Path file, List<String> where, List<String> referenceWhere, @Nullable Duration referenceTime) {

  /** A spec that has been read once, so that a pipe will do for its file. */
  public record Loaded(SpecChoice choice, SpecText text, SpecSetup setup) {
    /** As the task of a run with this seed stores it. */
    public StoredSpec store(long seed) {
      return Specs.store(text, choice.referenceWhere, choice.referenceTime, seed);
    }
  }

  /** The {@code input.spec} at the top of a package, if it has one. */
  public static Optional<SpecChoice> ofPackage(Path folder) {
    return Optional.of(folder.resolve("input.spec"))
        .filter(Files::isRegularFile)
        .map(file -> new SpecChoice(file, List.of(), List.of(), null));
  }

  /** Reads and parses it. Throws {@link SpecException} at the first fault. */
  public Loaded load() throws IOException {
    InputFiles.requireFile(file);
    SpecText text = SpecText.read(InputSource.of(file), where);
    return new Loaded(this, text, SpecSetup.of(text, referenceWhere, referenceTime));
  }
}
