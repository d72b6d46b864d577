package casestream.pipeline.verdicts;

import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.judge.program.BuildException;
import casestream.judge.run.Judge;
import casestream.judge.run.Trial;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.spec.generate.Generated;
import casestream.stream.tasks.Specs;
import casestream.stream.tasks.TrustedPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The input on which a passing program took longest, made again and saved.
 *
 * @param origin for people: how the spec's generator shaped it, or the seed that it came from
 */
public record SlowestInput(Path file, String origin) {
  /** Empty if the run's cases are not of a spec or a generator, or cannot be made again here. */
  static Optional<SlowestInput> save(
      StoredRun run,
      Tally.Slowest slowest,
      Path folder,
      TrustedPrograms programs,
      Cancellation cancellation)
      throws IOException {
    Recipe recipe = run.opened().getRecipe();
    if (recipe == null || !recipe.getProblem().isEmpty()) {
      return Optional.empty();
    }
    Path file = folder.resolve("slowest.in");
    Task task = recipe.getTask();
    if (task.getSpec() != null) {
      Generated made =
          Specs.setupOf(task.getSpec())
              .spec()
              .generator()
              .generate(task.getSpec().getSeed(), slowest.number() - 1);
      OutputFile.write(file, made.input()::writeTo);
      return Optional.of(new SlowestInput(file, made.shape()));
    }
    long seed = recipe.getSeed() + slowest.number() - 1;
    try (Judge judge = programs.newJudge()) {
      Optional<Path> again =
          judge.generate(
              programs.setupFor(run.id(), task, run.texts(), cancellation), seed, cancellation);
      // A generator that ignores its seed has made another input, which may not be slow at all.
      if (again.isEmpty() || Trial.hashOf(again.get()) != slowest.inputHash()) {
        return Optional.empty();
      }
      OutputFile.write(file, out -> Files.copy(again.get(), out));
      return Optional.of(new SlowestInput(file, "from seed " + seed));
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }
}
