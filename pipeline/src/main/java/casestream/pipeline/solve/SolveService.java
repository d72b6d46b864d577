package casestream.pipeline.solve;

import casestream.judge.program.Program;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.AnswerFiles;
import casestream.pipeline.collect.WrittenAnswers;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.publish.ReadAhead;
import casestream.pipeline.runs.RunKind;
import casestream.spec.InputSpec;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Solves inputs, and writes their answer files. */
public record SolveService(Pipeline pipeline, ProgramLoader loader, Listener listener) {
  /** With no {@code solver}, the built-in ones are used. */
  public WrittenAnswers solve(RunInput input, @Nullable OwnSolver solver, OutputFolder folder)
      throws IOException {
    String id = Publication.newId();
    if (solver != null) {
      return execute(id, input, feedFor(solver, input.files()), folder);
    }
    try (ReadAhead feed = new ReadAhead(input.feed(), id)) {
      return execute(id, input, feed, folder);
    }
  }

  /** Solves one file. It goes through a folder, so the stream gets all of the answers or none. */
  public WrittenAnswers solve(RunInput input, @Nullable OwnSolver solver, OutputStream out)
      throws IOException {
    Path folder = Files.createTempDirectory("casestream-");
    try {
      WrittenAnswers answers = solve(input, solver, OutputFolder.open(folder));
      if (answers.files() > 0) {
        Files.copy(folder.resolve(OutputNames.OUT.of(input.files().get(0).name())), out);
      }
      return answers;
    } finally {
      PathUtils.delete(folder);
    }
  }

  private WrittenAnswers execute(String id, RunInput input, Feed feed, OutputFolder folder)
      throws IOException {
    Publication run = pipeline.newRun(id);
    run.setOutputNames(folder.names());
    try (AnswerFiles files = new AnswerFiles(folder, run.texts(), listener)) {
      pipeline.execute(run, RunKind.RUN, input.recipe(), feed, files);
      return files.written(run.run());
    }
  }

  private Feed feedFor(OwnSolver solver, List<InputFile> files) throws IOException {
    files.forEach(file -> InputFiles.requireFits(file.path()));
    ByteOrderMarks.warnOf(
        files.stream().map(InputFile::source).toList(), "the program gets it unchanged", listener);
    OwnSolver.Checks checks = solver.checks();
    Optional<InputSpec> spec =
        checks.spec().isEmpty()
            ? Optional.empty()
            : Optional.of(checks.spec().get().load().setup().spec());
    Program program = loader.requireUnderTest(solver.program(), solver.flags(), solver.options());
    Optional<Program> validator =
        checks.validator().map(named -> loader.require(named, solver.flags().forJury()));
    return new OwnSolverFeed(files, program, spec, validator, solver);
  }
}
