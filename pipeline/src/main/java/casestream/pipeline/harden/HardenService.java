package casestream.pipeline.harden;

import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.generate.GenerateRequest;
import casestream.pipeline.generate.GenerateService;
import casestream.pipeline.judging.JudgePlan;
import casestream.pipeline.judging.JudgeRequest;
import casestream.pipeline.judging.JudgeService;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.publish.Seeds;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.stress.TimeBound;
import casestream.pipeline.verdicts.Coverage;
import casestream.pipeline.verdicts.Tally;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks for legal inputs that fail the submissions which pass every test of a package. */
public record HardenService(
    Pipeline pipeline,
    ProgramLoader loader,
    DataDirectory directory,
    Listener listener,
    Cancellation cancellation) {
  /** Judges the package first, and reuses what an earlier {@code judge} found. */
  public HardenResult harden(HardenRequest request) throws IOException {
    try {
      List<InputOrigin> origins = new InputOrigins(request, loader, listener).choose();
      OutputFolder.open(request.search().out());
      JudgeService.Judged judged =
          new JudgeService(pipeline, loader, directory, listener, cancellation)
              .judgeWithPlan(request.judging());
      if (judged.result().interruption().isPresent()) {
        throw StoppedException.interrupted();
      }
      return harden(request, origins, judged.plan(), judged.result().judged());
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private HardenResult harden(
      HardenRequest request, List<InputOrigin> origins, JudgePlan plan, JudgedPackage judged)
      throws IOException, PackageException {
    Targets targets = new Targets(plan, judged, listener);
    Map<ProgramSource, Program> validators = validatorsOf(plan, origins.get(0));
    HardenRequest.Search search = request.search();
    long seed = Seeds.choose(search.seed(), listener);
    Publication run = pipeline.newRun();
    SearchTasks tasks =
        new SearchTasks(
            plan, targets, validators, judged.limits().orElseThrow(), request.warm(), seed, run);
    try (Reviewer reviewer =
        new Reviewer(tasks, targets.accepted(), loader.trusted(), cancellation)) {
      if (plan.contents().format() == ProblemPackage.Format.ICPC
          && !plan.jury().programs().isEmpty()) {
        reviewer.requireUsableAnswers(plan.tests().get(0), origins.get(0));
      }
      SearchResults results =
          new SearchResults(
              origins, targets, reviewer, run.texts(), search.out().resolve(run.run()), listener);
      ResultHandler handler =
          search.time() == null ? results : TimeBound.after(search.time(), results);
      listener.info(
          "searching for inputs that fail the %s which %s every test"
              .formatted(
                  Quantities.count(targets.all().size(), "submission"),
                  targets.all().size() == 1 ? "passes" : "pass"));
      Severity ending =
          search(
              run,
              new SearchFeed(origins, tasks, targets, search.count(), handler),
              results.tally());
      List<Targets.Found> found =
          ending == Severity.NONE
              ? shrink(
                  targets.findings(),
                  new HardenShrinker(reviewer, seed, listener, cancellation),
                  search.shrinking())
              : targets.findings();
      List<HardenFinding> findings = found.stream().map(Targets.Found::finding).toList();
      if (request.writes()
          && ending == Severity.NONE
          && findings.stream().noneMatch(one -> one.failure().shrinking().wasInterrupted())) {
        NewTests tests = new NewTests(request.folder(), reviewer);
        findings = tests.addAll(found);
        ending = build(tests.planned(), plan.request());
      }
      return new HardenResult(
          run.run(),
          seed,
          results.tally().judged(),
          results.tally().coverage().dropped(),
          targets.all().size(),
          findings,
          targets.survivors(),
          plan.derivesTime(),
          ending);
    }
  }

  /** An input that a validator has not seen could make a right submission look wrong. */
  private Map<ProgramSource, Program> validatorsOf(JudgePlan plan, InputOrigin origin)
      throws IOException {
    Map<ProgramSource, Program> validators = new LinkedHashMap<>();
    for (ProgramSource source : plan.contents().jury().inputValidators()) {
      try {
        validators.put(source, plan.jury().buildOwn(source));
      } catch (BuildException e) {
        throw new BadInputException("new inputs cannot be validated: " + ProgramLoader.describe(e));
      }
    }
    if (validators.isEmpty()) {
      listener.warning(
          "the package has no input validator, so whatever comes from "
              + origin.name()
              + " is taken to be legal");
    }
    return validators;
  }

  /** Returns whether the user stopped it. What was found until then is still reported. */
  private Severity search(Publication run, SearchFeed feed, Tally tally) throws IOException {
    try {
      pipeline.execute(run, RunKind.HARDEN, null, feed, feed.results());
    } catch (StoppedException stop) {
      if (!stop.isByUser()) {
        throw stop;
      }
      return Severity.INTERRUPTED;
    }
    Coverage coverage = tally.coverage();
    if (tally.judged() == 0) {
      throw new BadInputException(
          "none of %s could be used: %s"
              .formatted(Quantities.count(coverage.dropped(), "input"), coverage.dropReason()));
    }
    if (coverage.dropped() > 0) {
      listener.info(
          "dropped %s, the first because %s"
              .formatted(Quantities.count(coverage.dropped(), "input"), coverage.dropReason()));
    }
    return Severity.NONE;
  }

  private static List<Targets.Found> shrink(
      List<Targets.Found> found, HardenShrinker shrinker, Duration budget) throws IOException {
    List<Targets.Found> shrunk = new ArrayList<>();
    boolean isWanted = true;
    for (Targets.Found one : found) {
      HardenFinding finding =
          isWanted ? shrinker.shrink(one, budget.dividedBy(found.size())) : one.finding();
      isWanted &= !finding.failure().shrinking().wasInterrupted();
      shrunk.add(new Targets.Found(finding, one.origin()));
    }
    return shrunk;
  }

  /** Builds the tests that were added to generators.yaml. */
  private Severity build(Set<String> tests, JudgeRequest request) throws IOException {
    if (tests.isEmpty()) {
      return Severity.NONE;
    }
    GenerateRequest building =
        new GenerateRequest(
            request.folder(),
            request.flags().forJury(),
            new LimitOverrides(null, null, null),
            request.options(),
            true,
            false);
    return new GenerateService(pipeline, loader, listener).add(building, tests).severity();
  }
}
