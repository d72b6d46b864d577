package casestream.cli;

import casestream.cli.console.Stop;
import casestream.cli.publish.Names;
import casestream.problems.Limits;
import casestream.problems.Problem;
import casestream.problems.Recognition;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which built-in problem the cases belong to, and which limits they must meet. */
final class ProblemOptions {
  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "A built-in problem; 'casestream problems' lists them.")
  private @Nullable String id;

  @Option(names = "--relaxed", description = "Allow wider limits than the statement's.")
  boolean relaxed;

  Limits limits() {
    return Limits.of(relaxed);
  }

  @Nullable Problem<?, ?> given() {
    return id == null ? null : Names.problem(id);
  }

  Problem<?, ?> required() {
    if (id == null) {
      throw Stop.badInput("--problem is needed; 'casestream problems' lists the choices");
    }
    return Names.problem(id);
  }

  Problem<?, ?> givenOrRecognised(InputSource input) throws IOException, InputException {
    return id == null ? Recognition.recognise(input, limits()) : Names.problem(id);
  }
}
