package casestream.pipeline.samples;

import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.packages.folder.SampleFolder;
import casestream.packages.model.Sample;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.programs.FilesBeside;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Subject;
import casestream.pipeline.programs.Trust;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.SandboxScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds a program, and judges it on its samples. It needs no broker, and takes no lock. */
public record TestService(DataDirectory directory, Listener listener) {
  /**
   * Runs every sample, in order.
   *
   * @param asJudged gets each result as soon as it is known
   */
  public List<SampleResult> test(
      TestRequest request, Consumer<SampleResult> asJudged, Cancellation cancellation)
      throws IOException {
    requireProgram(request);
    SampleFolder folder = SampleSearch.require(request.program(), request.folder());
    folder.warnings().forEach(listener::warning);
    List<Path> files = filesOf(folder);
    files.forEach(InputFiles::requireFits);
    Map<Role, String> jury = juryOf(request);
    jury.forEach(
        (role, file) -> {
          if (!request.comparison().jury().containsKey(role)) {
            listener.info("using --" + role.word() + " " + Printable.shellWord(file));
          }
        });
    // A loader remembers its builds, and would miss the change of a header outside the bundle.
    ProgramLoader loader =
        new ProgramLoader(
            directory,
            Trust.NO_OTHERS,
            request.options().sandbox() == SandboxScope.ALL,
            listener,
            cancellation);
    loader.withhold(files, List.of());
    JudgeSetup setup = build(request, jury, loader);
    List<SampleResult> results = new ArrayList<>();
    try (Judge judge = loader.trusted().newJudge()) {
      SampleJudge samples = new SampleJudge(judge, setup, listener, cancellation);
      for (Sample sample : folder.samples()) {
        SampleResult result = samples.judge(sample);
        results.add(result);
        asJudged.accept(result);
      }
      judge.takeWarnings().values().forEach(listener::warning);
    }
    return results;
  }

  /** Refuses a program that is missing, which would otherwise be reported as having no samples. */
  static void requireProgram(TestRequest request) throws IOException {
    try {
      if (Program.fileOf(request.program()).isEmpty()) {
        Program.load(request.program(), List.of(), request.flags().language(), file -> false);
      }
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }

  /** The inputs and their answers. */
  static List<Path> filesOf(SampleFolder folder) {
    return folder.samples().stream()
        .flatMap(sample -> Stream.concat(Stream.of(sample.input()), sample.answer().stream()))
        .toList();
  }

  /** The checker and the interactor that are named, or lie beside the program. */
  static Map<Role, String> juryOf(TestRequest request) throws IOException {
    return request.comparison().completedBy(FilesBeside.of(request.program())).jury();
  }

  private static JudgeSetup build(TestRequest request, Map<Role, String> jury, ProgramLoader loader)
      throws IOException {
    return new Subject(
            request.program(),
            jury,
            null,
            request.flags(),
            request.comparison().comparison(),
            request.passes(),
            request.limits(),
            request.options())
        .setup(loader);
  }
}
