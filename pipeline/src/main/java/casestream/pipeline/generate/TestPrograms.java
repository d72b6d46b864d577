package casestream.pipeline.generate;

import casestream.judge.program.BuildException;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.packages.generators.GeneratorCommand;
import casestream.packages.generators.Solution;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.SubmissionSettings;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The programs that make and check a package's tests. Each is loaded to see whether it has changed,
 * and built only if it has to run.
 */
final class TestPrograms {
  private final IcpcSources sources;
  private final SubmissionSettings settings;
  private final GenerateRequest request;
  private final ProgramLoader loader;
  private final Listener listener;
  private final GeneratorPrograms generators;
  private final Map<ProgramSource, Program> validators = new LinkedHashMap<>();
  private final Map<Solution, Optional<Program>> solutions = new HashMap<>();
  private final Map<Program, Boolean> runnable = new ConcurrentHashMap<>();

  TestPrograms(
      IcpcSources sources, GenerateRequest request, ProgramLoader loader, Listener listener)
      throws IOException, PackageException {
    this.sources = sources;
    this.request = request;
    this.loader = loader;
    this.listener = listener;
    settings = sources.settings();
    generators = new GeneratorPrograms(settings.constants(), request.flags());
    PackageHints hints =
        new PackageHints(
            Optional.empty(), Optional.empty(), Optional.empty(), settings.constants());
    List<ProgramSource> found = sources.inputValidators();
    for (ProgramSource source : found) {
      try {
        validators.put(source, Program.load(source.path(), request.flags().forJury().all(), hints));
      } catch (BuildException e) {
        skipValidator(e);
      }
    }
    if (found.isEmpty()) {
      listener.info(request.folder() + " has no input validator, so its tests are not validated");
    }
  }

  Program generatorOf(GeneratorCommand command) throws IOException {
    return generators.of(command);
  }

  Map<ProgramSource, Program> validators() {
    return validators;
  }

  /** Empty if there is to be none, or none is named and the package has no accepted submission. */
  Optional<Program> solutionOf(Solution solution) throws IOException, PackageException {
    Optional<Program> program = solutions.get(solution);
    if (program == null) {
      program = solution instanceof Solution.Unnamed ? anyAccepted() : Optional.empty();
      if (solution instanceof Solution.Named named) {
        try {
          program = Optional.of(loadSolution(named.program()));
        } catch (BuildException e) {
          throw ProgramLoader.refusal(e);
        }
      }
      solutions.put(solution, program);
    }
    return program;
  }

  private Optional<Program> anyAccepted() throws IOException, PackageException {
    for (Path path : sources.accepted()) {
      try {
        Program program = loadSolution(path);
        listener.info(
            "the answers are those of "
                + path
                + "; to use another, set the key solution in generators.yaml");
        return Optional.of(program);
      } catch (BuildException e) {
        listener.info("not used for the answers: " + e.getMessage());
      }
    }
    return Optional.empty();
  }

  private Program loadSolution(Path path) throws IOException, PackageException, BuildException {
    ProgramSource source = sources.sourceAt(path);
    PackageHints hints =
        new PackageHints(
            source.language(), source.entryPoint(), settings.include(), settings.constants());
    return loader.loadUnderTest(path, hints, request.flags(), request.options());
  }

  /** Builds programs side by side. Only a validator may turn out not to run here. */
  void build(Set<Program> programs) {
    programs.parallelStream()
        .filter(program -> !runnable.containsKey(program))
        .forEach(program -> runnable.put(program, build(program)));
  }

  /** False only for a validator whose build has been tried. */
  boolean mayRun(Program program) {
    return runnable.getOrDefault(program, true);
  }

  private boolean build(Program program) {
    try {
      loader.build(program);
      return true;
    } catch (BuildException e) {
      if (!validators.containsValue(program)) {
        throw ProgramLoader.refusal(e);
      }
      skipValidator(e);
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void skipValidator(BuildException cause) {
    if (cause.isCompileError()) {
      throw ProgramLoader.refusal(cause);
    }
    listener.warning("an input validator is not run: " + cause.getMessage());
  }
}
