package casestream.cli.options;

import casestream.avro.Recipe;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.publish.Seeds;
import casestream.pipeline.solve.RunInput;
import casestream.problems.api.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The cases of a new run: files, or so many from a generator. */
public final class CaseOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "A file, a folder of *.in files at any depth, or - for standard input.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ProblemOptions problem;

  @Option(
      names = "--generate",
      paramLabel = "N",
      converter = Numbers.Cases.class,
      description = "Generate this many cases of --problem, in place of files.")
  private @Nullable Long generate;

  @Mixin private SeedOptions seeds;

  /** Whether the cases are generated, or are said to be of a built-in problem. */
  public boolean namesAProblem() {
    return problem.given() != null;
  }

  public boolean readsStdin() {
    return paths.contains(InputFiles.STDIN);
  }

  /** Refuses options that do not go together, and paths that cannot be read. */
  public RunInput resolve(Listener listener, InputFiles inputs, OutputNames names)
      throws IOException {
    if (paths.isEmpty() == (generate == null)) {
      throw new BadInputException(
          "give either some files or folders, or --problem ID --generate N");
    }
    if (generate != null) {
      Problem<?, ?> chosen = problem.required();
      String profile = ProblemNames.profile(chosen, seeds.profile()).name();
      Recipe recipe =
          new Recipe(
              chosen.id(),
              profile,
              Seeds.choose(seeds.seed(), listener),
              generate,
              problem.relaxed(),
              null,
              List.of());
      return RunInput.generated(recipe);
    }
    if (seeds.isGiven()) {
      throw new BadInputException("--seed and --profile go with --generate");
    }
    if (readsStdin() && paths.size() > 1) {
      throw new BadInputException("- cannot be given together with other paths");
    }
    Problem<?, ?> given = problem.given();
    return RunInput.ofFiles(inputs.expand(paths, names), given, problem.relaxed(), listener);
  }
}
