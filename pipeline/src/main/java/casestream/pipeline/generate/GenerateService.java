package casestream.pipeline.generate;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.TestInputs;
import casestream.packages.files.Warnings;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
    DataWriter writer = new DataWriter(data, request.overwrites(), errors);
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
        conclude(plan, false, drafts, writer, parts);
        throw stop;
      }
      run = Optional.of(publication.run());
      generated = results.generated();
    }
    Concluded done = conclude(plan, isAll, drafts, writer, parts);
    if (isAll) {
      warnOfOtherTests(plan, data.root());
      warnOfIdleSettings(plan, data.root());
    }
    return new GenerateResult(
        run,
        data.root(),
        plan.tests().size(),
        generated,
        done.counts.written(),
        done.counts.unchanged(),
        done.removed,
        errors.messages(),
        errors.severity());
  }

  private record Concluded(DataWriter.Counts counts, int removed) {}

  /**
   * Writes what is whole. An older test may be the only version of one that has failed under a new
   * number, so none is deleted until all are written.
   */
  private static Concluded conclude(
      TestPlan plan, boolean isAll, Drafts drafts, DataWriter writer, Drafts.Parts parts)
      throws IOException {
    boolean isComplete = false;
    try {
      DataWriter.Counts counts = writer.write(drafts, plan.groupFiles());
      isComplete = isAll && counts.written() + counts.unchanged() == plan.tests().size();
      Set<String> owners = new HashSet<>(plan.groupFiles().keySet());
      plan.tests().forEach(test -> owners.add(test.name()));
      return new Concluded(counts, isComplete ? parts.data().retain(owners) : 0);
    } finally {
      parts.data().record(parts.steps().toKeep(isComplete));
    }
  }

  /** A group that has a new number leaves its hand-written settings behind. */
  private void warnOfIdleSettings(TestPlan plan, Path data) throws IOException, PackageException {
    for (Path file : FolderLister.ofPackage(new Warnings()).files(data)) {
      Path folder = file.resolveSibling("");
      if (TestPlan.GROUP_FILES.contains(FileNames.name(file))
          && !folder.equals(data)
          && !plan.groups().contains(data.relativize(folder).toString())
          && TestInputs.under(folder).isEmpty()) {
        listener.warning(
            file + " applies to no test; if its group has a new number, put it in generators.yaml");
      }
    }
  }

  private void warnOfOtherTests(TestPlan plan, Path data) throws IOException, PackageException {
    Set<Path> planned =
        plan.tests().stream()
            .map(test -> data.resolve(test.name() + ".in"))
            .collect(Collectors.toSet());
    List<Path> others =
        TestInputs.under(data).stream().filter(input -> !planned.contains(input)).toList();
    if (!others.isEmpty()) {
      listener.warning(
          "kept %s that generators.yaml does not describe, such as %s"
              .formatted(Quantities.count(others.size(), "test"), others.get(0)));
    }
  }
}
