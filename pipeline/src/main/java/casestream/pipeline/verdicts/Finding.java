package casestream.pipeline.verdicts;

import casestream.avro.VerdictCode;
import casestream.judge.run.Diagnosis;
import casestream.problems.api.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A failure as the user gets it: shrunk where that was possible, and saved in a folder.
 *
 * @param problem empty unless it is built in
 * @param numbers of the cases that failed first, in {@code file}
 * @param shrinking in a few words, how the input came from theirs
 * @param seed what the user's generator made the first input from
 */
public record Finding(
    Optional<Problem<?, ?>> problem,
    String file,
    List<Long> numbers,
    VerdictCode verdict,
    Diagnosis diagnosis,
    String shrinking,
    OptionalLong seed,
    Path folder) {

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

  Finding shrunk(Diagnosis newDiagnosis, String how) {
    return new Finding(problem, file, numbers, verdict, newDiagnosis, how, seed, folder);
  }
}
