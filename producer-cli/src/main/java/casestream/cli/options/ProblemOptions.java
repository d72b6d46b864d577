package casestream.cli.options;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.publish.ProblemNames;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Recognition;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which built-in problem the cases belong to, and which limits they must meet. */
public final class ProblemOptions {
  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "A built-in problem; 'casestream problems' lists them.")
  private @Nullable String id;

  @Option(names = "--relaxed", description = "Allow wider limits than the statement's.")
  private boolean relaxed;

  public boolean relaxed() {
    return relaxed;
  }

  public InputLimits limits() {
    return InputLimits.of(relaxed);
  }

  public @Nullable Problem<?, ?> given() {
    return id == null ? null : ProblemNames.problem(id);
  }

  public Problem<?, ?> required() {
    if (id == null) {
      throw new BadInputException("--problem is needed; 'casestream problems' lists the choices");
    }
    return ProblemNames.problem(id);
  }

  public Problem<?, ?> givenOrRecognised(InputSource input) throws IOException, InputException {
    return id == null ? Recognition.recognise(input, limits()) : ProblemNames.problem(id);
  }
}
