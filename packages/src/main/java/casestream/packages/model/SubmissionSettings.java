package casestream.packages.model;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a package says about how every submission is built and run.
 *
 * @param include the folder of files that are added to a submission, by language
 * @param constants the text for each {@code {{name}}} in the package's programs
 * @param languages the codes of those that are allowed; empty for all
 * @param inputFile what a submission reads in place of stdin
 * @param outputFile what it writes in place of stdout
 */
public record SubmissionSettings(
    Optional<Path> include,
    Map<String, String> constants,
    Set<String> languages,
    Optional<String> inputFile,
    Optional<String> outputFile) {

  public static final SubmissionSettings NONE = withFiles(Optional.empty(), Optional.empty());

  /** Settings that only name the files for input and output. */
  public static SubmissionSettings withFiles(Optional<String> input, Optional<String> output) {
    return new SubmissionSettings(Optional.empty(), Map.of(), Set.of(), input, output);
  }
}
