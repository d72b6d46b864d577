package casestream.cli;

import casestream.avro.Recipe;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.publish.Feed;
import casestream.cli.publish.FileFeed;
import casestream.cli.publish.GeneratedFeed;
import casestream.cli.publish.InputFile;
import casestream.cli.publish.InputFiles;
import casestream.cli.publish.Names;
import casestream.problems.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The cases of a new run: files, or so many from a generator. */
final class CaseOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "A file, a folder of *.in files at any depth, or - for standard input.")
  private List<Path> paths = new ArrayList<>();

  @Mixin ProblemOptions problem;

  @Option(
      names = "--generate",
      paramLabel = "N",
      converter = Counts.Cases.class,
      description = "Generate this many cases of --problem, in place of files.")
  private @Nullable Long generate;

  @Mixin private SeedOptions seeds;

  /** What to publish. It has a recipe or files, never both. */
  record Cases(Feed feed, @Nullable Recipe recipe, List<InputFile> files) {}

  boolean readsStdin() {
    return paths.contains(InputFiles.STDIN);
  }

  Cases resolve(Terminal terminal, InputFiles inputs) throws IOException {
    if (paths.isEmpty() == (generate == null)) {
      throw Stop.badInput("give either some files or folders, or --problem ID --generate N");
    }
    if (generate != null) {
      Problem<?, ?> chosen = problem.required();
      String profile = Names.profile(chosen, seeds.profile).name();
      Recipe recipe =
          new Recipe(
              chosen.id(),
              profile,
              seeds.seed(terminal),
              generate,
              problem.relaxed,
              null,
              List.of());
      return new Cases(new GeneratedFeed(recipe), recipe, List.of());
    }
    if (seeds.isGiven()) {
      throw Stop.badInput("--seed and --profile go with --generate");
    }
    if (readsStdin() && paths.size() > 1) {
      throw Stop.badInput("- cannot be given together with other paths");
    }
    Problem<?, ?> given = problem.given();
    List<InputFile> files = inputs.expand(paths);
    return new Cases(new FileFeed(files, given, problem.relaxed), null, files);
  }
}
