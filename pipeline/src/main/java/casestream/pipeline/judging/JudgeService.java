package casestream.pipeline.judging;

import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.packages.PackageReader;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.pipeline.Pipeline;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.Roster;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.StoredStandings;
import casestream.pipeline.standings.VerdictGrid;
import casestream.problems.text.InputSource;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.SandboxScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges programs on every test of a package. */
public record JudgeService(
    Pipeline pipeline, ProgramLoader loader, Listener listener, Cancellation cancellation) {
  /** Reads, builds and validates everything before it connects. */
  public JudgedPackage judge(JudgeRequest request) throws IOException {
    ProblemPackage contents = read(request.folder());
    prepareSandbox(request, contents);
    PackagePrograms programs =
        new PackagePrograms(contents, request.options(), loader, listener, cancellation);
    PackageFeed.Checking checking = checking(request, programs);
    List<Candidate> judged = new ArrayList<>(candidates(request, programs));
    // The times of a build with debug checks would make the limit too long.
    if ((!request.programs().isEmpty() || request.flags().debug())
        && PackageFeed.derivesTime(contents, request.limits())) {
      judged.addAll(programs.forTiming(request.flags().forJury()));
    }
    programs.validateInputs(request.flags().forJury());

    VerdictGrid grid = new VerdictGrid();
    PackageFeed feed = new PackageFeed(contents, judged, checking, request, grid, listener);
    int tests = contents.tests().size();
    Publication publication = pipeline.newRun();
    new Roster(tests, judged.stream().map(Candidate::entry).toList()).storeWith(publication);
    StoredRun run = pipeline.execute(publication, RunKind.JUDGE, null, feed, grid);
    List<Standing> standings = judged.stream().map(one -> one.standing(grid, tests)).toList();
    JudgedPackage result =
        new JudgedPackage(run.id(), tests, Optional.of(feed.limits()), standings);
    StoredStandings.conclude(run, result);
    return result;
  }

  /**
   * Keeps the tests and all other programs from each confined one, or says that none is confined.
   */
  private void prepareSandbox(JudgeRequest request, ProblemPackage contents) throws IOException {
    if (request.options().sandbox() == SandboxScope.NONE) {
      return;
    }
    List<Path> secrets = new ArrayList<>(contents.checker().stream().toList());
    contents.tests().forEach(test -> secrets.addAll(List.of(test.input(), test.answer())));
    contents.submissions().forEach(submission -> secrets.add(submission.path()));
    contents.validators().forEach(validator -> secrets.add(validator.path()));
    for (String program :
        Stream.concat(
                request.programs().stream(), Stream.ofNullable(request.comparison().checker()))
            .toList()) {
      Program.fileOf(program).ifPresent(secrets::add);
    }
    loader.withhold(secrets, contents.icpc() ? List.of(request.folder()) : List.of());
    loader
        .trusted()
        .obstacleToSandbox(cancellation)
        .ifPresent(
            why ->
                listener.warning(
                    "programs run without the sandbox, as you and with your files: " + why));
  }

  private ProblemPackage read(Path folder) throws IOException {
    ProblemPackage contents;
    try {
      contents = PackageReader.read(folder);
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    contents.warnings().forEach(listener::warning);
    for (TestCase test : contents.tests()) {
      InputFiles.requireFits(test.input());
      InputFiles.requireFits(test.answer());
    }
    if (contents.checker().isEmpty()
        && contents.tests().stream().allMatch(test -> test.answer().toFile().length() == 0)) {
      listener.warning("every answer file is empty, so a program that prints nothing passes");
    }
    if (contents.icpc()) {
      ByteOrderMarks.warnOf(
          contents.tests().stream()
              .flatMap(test -> Stream.of(test.input(), test.answer()))
              .map(InputSource::of)
              .toList(),
          "a package's files are used unchanged",
          listener);
    }
    return contents;
  }

  private PackageFeed.Checking checking(JudgeRequest request, PackagePrograms programs)
      throws IOException {
    ComparisonChoice choice = request.comparison();
    CompilerFlags flags = request.flags().forJury();
    if (programs.contents().checker().isPresent()) {
      if (choice.isGiven()) {
        throw new BadInputException(
            request.folder() + " has its own output validator, so no other comparison applies");
      }
      return new PackageFeed.Checking(
          programs.checker(flags), new OutputComparison(Convention.ICPC, List.of()));
    }
    for (TestCase test : programs.contents().tests()) {
      ComparisonChoice.requireValid(
          choice.comparison().after(test.compareArgs()).args(), "the flags of test " + test.name());
    }
    return new PackageFeed.Checking(
        Optional.ofNullable(choice.checker()).map(spec -> loader.require(spec, flags)),
        choice.comparison());
  }

  private static List<Candidate> candidates(JudgeRequest request, PackagePrograms programs) {
    boolean named = !request.programs().isEmpty();
    List<Candidate> candidates =
        named
            ? programs.named(request.programs(), request.flags())
            : programs.submissions(request.flags());
    if (candidates.stream().allMatch(candidate -> candidate.program().isEmpty())) {
      throw new BadInputException(
          named
              ? "nothing was judged"
              : request.folder() + " has no submission that can be run; name a program after it");
    }
    return candidates;
  }
}
