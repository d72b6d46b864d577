package casestream.pipeline.generate;

import casestream.packages.files.Warnings;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunKind;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the tests that a package's generators.yaml describes. */
public record GenerateService(Pipeline pipeline, ProgramLoader loader, Listener listener) {
  /** Far more than a solution needs, since its speed is for {@code judge} to check. */
  private static final ResourceLimits LIMITS =
      LimitOverrides.DEFAULTS.generous().withTime(Duration.ofSeconds(30));

  /**
   * Brings all of {@code data/} up to date. If it is stopped, it writes the tests that are whole.
   */
  public GenerateResult generate(GenerateRequest request) throws IOException {
    return generate(request, Optional.empty());
  }

  /** Builds only these tests and the links to them, and deletes nothing. */
  public GenerateResult add(GenerateRequest request, Set<String> tests) throws IOException {
    return generate(request, Optional.of(tests));
  }

  private GenerateResult generate(GenerateRequest request, Optional<Set<String>> only)
      throws IOException {
    Path folder = request.folder();
    if (!Files.isRegularFile(TestPlan.fileIn(folder))) {
      throw new BadInputException(
          folder
              + (Files.isDirectory(folder)
                  ? " has no generators/generators.yaml, which describes the tests to build"
                  : ": expected the folder of a package"));
    }
    try {
      Warnings warnings = new Warnings();
      IcpcSources sources = new IcpcSources(folder, warnings);
      TestPlan plan = TestPlan.read(folder, sources.settings().constants());

      TestPrograms programs = new TestPrograms(sources, request, loader, listener);
      if (only.isEmpty()) {
        Stream.concat(plan.warnings().stream(), warnings.lines().stream())
            .forEach(listener::warning);
      }
      if (plan.tests().isEmpty()) {
        throw new BadInputException(
            TestPlan.fileIn(folder) + " describes no test, so data/ is left as it is");
      }
      try (DataFolder data = new DataFolder(sources.data())) {
        Drafts.Parts parts =
            new Drafts.Parts(
                data,
                new DataSettings(sources, plan.groupFiles(), data::foreignAt),
                programs,
                new Steps(data, request.reuses()),
                request.options().files(),
                sources.answersAreOutputs());
        ResourceLimits limits =
            new ResourceLimits(
                LIMITS.time(),
                Math.max(LIMITS.memoryMib(), sources.memoryMib().orElse(0)),
                LIMITS.outputMib());
        return build(
            only.map(plan::restrictedTo).orElse(plan),
            only.isEmpty(),
            parts,
            request,
            request.limits().over(limits));
      }
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private GenerateResult build(
      TestPlan plan,
      boolean isAll,
      Drafts.Parts parts,
      GenerateRequest request,
      ResourceLimits limits)
      throws IOException, PackageException {
    DataFolder data = parts.data();
    RunErrors errors = new RunErrors(listener);
    Drafts drafts = new Drafts(plan.tests(), parts, errors);
    DataWriter writer = new DataWriter(data, parts.steps(), request.overwrites(), errors);
    List<Job> jobs = drafts.nextJobs();
    Optional<String> run = Optional.empty();
    int generated = 0;
    if (!jobs.isEmpty()) {
      Publication publication = pipeline.newRun();
      JobResults results = new JobResults(drafts, data, publication.texts(), listener);
      try {
        pipeline.execute(
            publication,
            RunKind.GENERATE,
            null,
            new GenerateFeed(jobs, drafts, results, limits, request.options()),
            results);
      } catch (StoppedException | UnfinishedException stop) {
        writer.write(plan, drafts, false);
        throw stop;
      }
      run = Optional.of(publication.run());
      generated = results.generated();
    }
    DataWriter.Counts counts = writer.write(plan, drafts, isAll);
    if (isAll) {
      new UnplannedFiles(plan, data.root()).warn(listener);
    }
    return new GenerateResult(
        run,
        data.root(),
        plan.tests().size(),
        generated,
        counts.written(),
        counts.unchanged(),
        counts.removed(),
        errors.messages(),
        errors.severity());
  }
}
