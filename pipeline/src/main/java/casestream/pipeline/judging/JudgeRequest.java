package casestream.pipeline.judging;

import casestream.judge.run.ProblemFiles;
import casestream.packages.model.SubmissionSettings;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.SpecChoice;
import casestream.stream.tasks.TaskOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What to judge.
 *
 * @param folder a package, or a plain folder of tests
 * @param programs as the user named them; empty for the package's own submissions
 * @param spec what the tests' bounds are checked by, in place of the package's own
 * @param strict whether every finding counts as a failure, and the slower checks are made too
 * @param reuses whether results of earlier commands may stand
 * @param words the command as it was given, for {@code resume}
 */
public record JudgeRequest(
    Path folder,
    List<String> programs,
    Selection selection,
    CompilerFlags flags,
    LimitOverrides limits,
    ComparisonChoice comparison,
    TaskOptions options,
    Optional<SpecChoice> spec,
    boolean strict,
    boolean reuses,
    List<String> words) {

  /** The same for another folder. */
  JudgeRequest on(Path other, Selection its) {
    return new JudgeRequest(
        other, programs, its, flags, limits, comparison, options, spec, strict, reuses, words);
  }

  /** The same, with the files for input and output that a package names, unless the user did. */
  JudgeRequest withFilesOf(SubmissionSettings settings) {
    ProblemFiles files;
    try {
      files =
          new ProblemFiles(settings.inputFile().orElse(null), settings.outputFile().orElse(null));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(folder + ": " + e.getMessage());
    }
    TaskOptions merged =
        new TaskOptions(files, options.sandbox(), options.warm()).overriddenBy(options);
    return new JudgeRequest(
        folder,
        programs,
        selection,
        flags,
        limits,
        comparison,
        merged,
        spec,
        strict,
        reuses,
        words);
  }

  /** Whether the package itself is checked, and not only some programs on it. */
  boolean checksPackage() {
    return strict || programs.isEmpty();
  }
}
