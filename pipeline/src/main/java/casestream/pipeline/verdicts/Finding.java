package casestream.pipeline.verdicts;

import casestream.avro.VerdictCode;
import casestream.judge.run.Diagnosis;
import casestream.judge.run.Trial;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.Severity;
import casestream.problems.api.Problem;
import casestream.spec.InputSpec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.io.IOUtils;

/**
 * A failure as the user gets it: shrunk where that was possible, and saved in a folder.
 *
 * @param shrinking how far that came
 */
public record Finding(
    Origin origin, VerdictCode verdict, Diagnosis diagnosis, Shrinking shrinking, Path folder) {

  /**
   * Where the failure was first seen.
   *
   * @param problem empty unless it is built in
   * @param spec empty unless the input is of one
   * @param numbers of the cases that failed, in {@code file}
   * @param seed what the user's generator made the input from
   * @param program the name of the one that failed, if the run has several
   */
  public record Origin(
      Optional<Problem<?, ?>> problem,
      Optional<InputSpec> spec,
      String file,
      List<Long> numbers,
      OptionalLong seed,
      Optional<String> program) {
    /** In a run of one program. */
    public Origin(
        Optional<Problem<?, ?>> problem,
        Optional<InputSpec> spec,
        String file,
        List<Long> numbers,
        OptionalLong seed) {
      this(problem, spec, file, numbers, seed, Optional.empty());
    }
  }

  /** In a few words, how the input came from the first one; and whether the user cut that short. */
  public record Shrinking(String words, boolean wasInterrupted) {
    public static final Shrinking NONE = new Shrinking("not shrunk", false);
  }

  /** What some findings mean for their command. */
  public static Severity severityOf(List<Finding> findings) {
    Severity worst = Severity.NONE;
    for (Finding finding : findings) {
      worst =
          worst.orWorse(
              finding.verdict == VerdictCode.JE ? Severity.UNFINISHED : Severity.FOUND_WRONG);
      if (finding.shrinking.wasInterrupted) {
        return Severity.INTERRUPTED;
      }
    }
    return worst;
  }

  public Path input() {
    return folder.resolve("input.in");
  }

  public Path original() {
    return folder.resolve("original.in");
  }

  public Path expected() {
    return folder.resolve("expected.ans");
  }

  public Path actual() {
    return folder.resolve("actual.out");
  }

  public Path stderr() {
    return folder.resolve("stderr.txt");
  }

  /** Exists only if the program and the jury said anything to each other. */
  public Path transcript() {
    return folder.resolve("transcript.interaction");
  }

  /** Holds the name of the program that failed, if the run has several. */
  public Path programName() {
    return folder.resolve("program.txt");
  }

  /** Saves the files of a trial as this finding's, all but the original. */
  public void save(Trial trial) throws IOException {
    if (Files.size(trial.transcript()) > 0) {
      OutputFile.write(transcript(), out -> Files.copy(trial.transcript(), out));
    } else {
      Files.deleteIfExists(transcript());
    }
    OutputFile.write(input(), out -> Files.copy(trial.input(), out));
    OutputFile.write(expected(), out -> Files.copy(trial.expected(), out));
    OutputFile.write(stderr(), out -> Files.copy(trial.stderr(), out));
    OutputFile.write(
        actual(),
        out -> {
          try (InputStream in = Files.newInputStream(trial.output())) {
            IOUtils.copyLarge(in, out, 0, trial.wasCutOff() ? Trial.HEAD_BYTES : -1);
          }
        });
  }

  /** Moves its folder to a place that is free. */
  Finding movedTo(Path other) throws IOException {
    if (!other.equals(folder)) {
      Files.move(folder, other);
    }
    return new Finding(origin, verdict, diagnosis, shrinking, other);
  }

  Finding shrunk(Diagnosis newDiagnosis, Shrinking how) {
    return new Finding(origin, verdict, newDiagnosis, how, folder);
  }
}
