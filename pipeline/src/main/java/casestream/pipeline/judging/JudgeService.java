package casestream.pipeline.judging;

import casestream.avro.ExpectationCheck;
import casestream.judge.program.Program;
import casestream.packages.PackageReader;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Score;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import casestream.pipeline.Pipeline;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.jury.JuryCache;
import casestream.pipeline.jury.LocalJudges;
import casestream.pipeline.jury.PackageChecks;
import casestream.pipeline.jury.PackageFinding;
import casestream.pipeline.jury.PackageFindings;
import casestream.pipeline.jury.PackageJury;
import casestream.pipeline.jury.PolygonTests;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.standings.Assessment;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.ScoreColumns;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.StoredStandings;
import casestream.pipeline.standings.VerdictGrid;
import casestream.problems.text.InputSource;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ScratchFolder;
import casestream.stream.tasks.SandboxScope;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Judges programs on every test of a package. */
public record JudgeService(
    Pipeline pipeline,
    ProgramLoader loader,
    DataDirectory directory,
    Listener listener,
    Cancellation cancellation) {

  /** Reads, builds and validates everything before it opens a run. */
  public JudgeResult judge(JudgeRequest request) throws IOException {
    return judgeWithPlan(request).result;
  }

  /** What was judged, with its programs built, and what came of it. */
  public record Judged(JudgePlan plan, JudgeResult result) {}

  /** The same, for a caller that goes on to run those programs. */
  public Judged judgeWithPlan(JudgeRequest given) throws IOException {
    PackageFindings findings = new PackageFindings(listener);
    ProblemPackage whole = read(given.folder(), findings);
    JudgeRequest request = given.withFilesOf(whole.settings());
    List<TestCase> selected = request.selection().tests(whole.tests());
    prepareSandbox(request, whole);
    try (ScratchFolder scratch = new ScratchFolder();
        LocalJudges judges =
            new LocalJudges(loader, new JuryCache(directory, request.reuses()), cancellation)) {
      loader.withhold(List.of(scratch.folder("tests")), List.of());
      PackagePrograms programs = new PackagePrograms(whole, request, loader);
      PackageJury jury = PackageJury.build(whole, request.comparison(), request.flags(), loader);
      List<Candidate> candidates =
          new Candidates(whole, request, programs, findings, listener).build(selected);
      List<TestCase> tests = selected;
      List<ValidatorTest> validatorTests =
          request.checksPackage() ? whole.jury().validatorTests() : List.of();
      if (whole.format() == ProblemPackage.Format.POLYGON) {
        PolygonTests polygon = new PolygonTests(jury, judges, scratch.folder("tests"));
        tests = polygon.complete(selected, programs::solution);
        validatorTests = polygon.converted(validatorTests);
      }
      JudgePlan plan =
          new JudgePlan(
              whole,
              tests,
              candidates,
              jury,
              request,
              new UnreachedBounds(listener).of(request, tests));
      warnOfByteOrderMarks(whole, tests);
      check(plan, validatorTests, new PackageChecks(jury, judges, findings));
      return new Judged(plan, run(plan, findings));
    }
  }

  /** Makes the checks of the package that the request asks for. */
  private void check(JudgePlan plan, List<ValidatorTest> validatorTests, PackageChecks checks)
      throws IOException {
    JudgeRequest request = plan.request();
    checks.requireLegalInputs(plan.tests());
    checks.findEmptyAnswers();
    checks.runValidatorTests(validatorTests);
    if (request.checksPackage()) {
      checks.findRepeats(plan.tests());
    }
    if (request.strict()) {
      checks.tryJunk(plan.tests());
      if (plan.contents().format() != ProblemPackage.Format.FOLDER
          && plan.contents().jury().inputValidators().isEmpty()) {
        listener.info(request.folder() + " has no input validator, so its tests are not validated");
      }
    }
  }

  private JudgeResult run(JudgePlan plan, PackageFindings findings) throws IOException {
    VerdictGrid grid = new VerdictGrid();
    if (plan.candidates().stream().allMatch(candidate -> candidate.program().isEmpty())) {
      JudgedPackage unjudged = plan.standings("", grid, Optional.empty());
      return new JudgeResult(
          unjudged, findings.all(), plan.request().strict(), plan.hasAllTests(), Optional.empty());
    }
    PackageFeed feed = new PackageFeed(plan, grid, findings, listener);
    Publication publication = pipeline.newRun();
    String id = publication.run();
    plan.roster().storeWith(publication);
    UnfinishedCommands commands = new UnfinishedCommands(directory);
    commands.add(id, plan.request().words());
    StoredRun run;
    try {
      run = pipeline.execute(publication, RunKind.JUDGE, null, feed, grid);
    } catch (StoppedException stop) {
      if (!stop.isByUser()) {
        throw stop;
      }
      return new JudgeResult(
          plan.standings(id, grid, feed.limits()),
          findings.all(),
          plan.request().strict(),
          plan.hasAllTests(),
          Optional.ofNullable(stop.getMessage()));
    }
    JudgedPackage judged = plan.standings(id, grid, feed.limits());
    StoredStandings.conclude(run, judged);
    commands.remove(id);
    noteMissedScores(judged, findings);
    return new JudgeResult(
        judged, findings.all(), plan.request().strict(), plan.hasAllTests(), Optional.empty());
  }

  /** Only a finding, because the best score of a heuristic problem may be out of reach. */
  private static void noteMissedScores(JudgedPackage judged, PackageFindings findings) {
    OptionalDouble best = judged.scores().map(ScoreColumns::best).orElse(OptionalDouble.empty());
    for (Standing standing : judged.standings()) {
      Optional<Double> total = standing.assessment().points().map(Assessment.Points::total);
      if (standing.entry().mustPass()
          && standing.check() == ExpectationCheck.MET
          && total.filter(points -> Score.misses(points, best)).isPresent()) {
        findings.add(
            PackageFinding.Kind.SCORE,
            "%s passes every test, but gets the score %s, and the best is %s"
                .formatted(
                    standing.entry().name(),
                    Score.format(total.orElseThrow()),
                    Score.format(best.getAsDouble())));
      }
    }
  }

  /**
   * Keeps the tests and all other programs from each confined one, or says that none is confined.
   */
  private void prepareSandbox(JudgeRequest request, ProblemPackage contents) throws IOException {
    if (request.options().sandbox() == SandboxScope.NONE) {
      return;
    }
    List<Path> secrets = new ArrayList<>();
    contents.jury().programs().forEach(program -> secrets.add(program.path()));
    contents.tests().forEach(test -> secrets.addAll(List.of(test.input(), test.answer())));
    contents.submissions().forEach(submission -> secrets.add(submission.source().path()));
    List<String> named = new ArrayList<>(request.programs());
    Optional.ofNullable(request.comparison().checker()).ifPresent(named::add);
    Optional.ofNullable(request.comparison().interactor()).ifPresent(named::add);
    for (String program : named) {
      Program.fileOf(program).ifPresent(secrets::add);
    }
    secrets.removeIf(path -> !Files.exists(path));
    boolean isPackage = contents.format() != ProblemPackage.Format.FOLDER;
    loader.withhold(secrets, isPackage ? List.of(request.folder()) : List.of());
    loader
        .trusted()
        .obstacleToSandbox(cancellation)
        .ifPresent(
            why ->
                listener.warning(
                    "programs run without the sandbox, as you and with your files: " + why));
  }

  private static ProblemPackage read(Path folder, PackageFindings findings) throws IOException {
    try {
      ProblemPackage contents = PackageReader.read(folder);
      contents.warnings().forEach(text -> findings.add(PackageFinding.Kind.SKIPPED, text));
      Optional<Duration> time = contents.limits().time().stated();
      if (time.filter(stated -> stated.toMillis() < 1 || stated.toMillis() > Tasks.LONGEST_MILLIS)
          .isPresent()) {
        throw new BadInputException(
            "%s: expected a time limit from 1 ms to %d s"
                .formatted(folder, Tasks.LONGEST_MILLIS / 1000));
      }
      for (TestCase test : contents.tests()) {
        InputFiles.requireFits(test.input());
        InputFiles.requireFits(test.answer());
      }
      return contents;
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private void warnOfByteOrderMarks(ProblemPackage contents, List<TestCase> tests)
      throws IOException {
    if (contents.format() != ProblemPackage.Format.FOLDER) {
      ByteOrderMarks.warnOf(
          tests.stream()
              .flatMap(test -> Stream.of(test.input(), test.answer()))
              .map(InputSource::of)
              .toList(),
          "a package's files are used unchanged",
          listener);
    }
  }
}
