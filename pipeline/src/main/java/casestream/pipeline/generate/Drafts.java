package casestream.pipeline.generate;

import casestream.judge.program.Program;
import casestream.judge.run.ProblemFiles;
import casestream.judge.run.Role;
import casestream.packages.generators.GeneratorCommand;
import casestream.packages.generators.PlannedTest;
import casestream.packages.model.PackageException;
import casestream.packages.model.TestArgs;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The tests that are being built. It says what has to run for each, and takes what came of that.
 * The publisher and the collector both use it.
 */
final class Drafts {
  private final Map<String, TestDraft> drafts = new LinkedHashMap<>();
  private final Parts parts;
  private final RunErrors errors;

  /**
   * What the tests are built with.
   *
   * @param answersAreOutputs if false, an answer that is not given is an empty file
   */
  record Parts(
      DataFolder data,
      DataSettings settings,
      TestPrograms programs,
      Steps steps,
      ProblemFiles files,
      boolean answersAreOutputs) {}

  Drafts(List<PlannedTest> tests, Parts parts, RunErrors errors) throws IOException {
    this.parts = parts;
    this.errors = errors;
    for (PlannedTest test : tests) {
      drafts.put(test.name(), new TestDraft(test, parts.data));
    }
  }

  /** What can run now, with its programs built. More may follow from its results. */
  synchronized List<Job> nextJobs() throws IOException {
    parts.programs.build(
        plan().stream().flatMap(job -> job.programs().all()).collect(Collectors.toSet()));
    // Again, without the validators that turned out not to run here.
    return plan();
  }

  private List<Job> plan() throws IOException {
    List<Job> jobs = new ArrayList<>();
    for (TestDraft draft : drafts.values()) {
      advance(draft).ifPresent(jobs::add);
    }
    return jobs;
  }

  /** Takes a test as far as what is known allows, and returns what has to run for it then. */
  private Optional<Job> advance(TestDraft draft) throws IOException {
    if (draft.state() == TestDraft.State.WHOLE
        || draft.state() == TestDraft.State.FAILED
        || !takeOriginal(draft)) {
      return Optional.empty();
    }
    try {
      Optional<Program> generator = generatorFor(draft);
      TestArgs args = parts.settings.ofTest(draft);
      Job.Programs needed =
          new Job.Programs(
              generator, checksFor(draft, args), solutionFor(draft, args), args.program());
      if (Files.isDirectory(parts.data.root().resolve(draft.test().name() + ".files"))) {
        fail(draft, Severity.BAD_INPUT, "a test that has a .files folder cannot be built");
      } else if (needed.all().findAny().isEmpty()) {
        finish(draft);
      } else {
        return Optional.of(new Job(draft, needed, draft.file("in")));
      }
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    return Optional.empty();
  }

  /** False while the test that this one links to is not whole. */
  private boolean takeOriginal(TestDraft draft) {
    Optional<TestDraft> original = draft.test().original().map(drafts::get);
    if (original.isPresent() && original.get().state() != TestDraft.State.WHOLE) {
      return false;
    }
    original.ifPresent(whole -> draft.add(whole.files()));
    return true;
  }

  private Optional<Program> generatorFor(TestDraft draft) throws IOException {
    if (draft.state() != TestDraft.State.NEEDS_GENERATOR) {
      return Optional.empty();
    }
    Program generator = parts.programs.generatorOf(draft.test().generator().orElseThrow());
    Optional<Map<String, Content>> made =
        parts.steps.recall(generatorKey(generator, draft), draft.files().keySet());
    if (made.isEmpty()) {
      return Optional.of(generator);
    }
    draft.add(made.get());
    draft.setState(TestDraft.State.OPEN);
    return Optional.empty();
  }

  private List<Job.Check> checksFor(TestDraft draft, TestArgs args) {
    Optional<Content> input = draft.file("in");
    return parts.programs.validators().entrySet().stream()
        .filter(
            validator -> needsChecksAndAnswer(draft) && parts.programs.mayRun(validator.getValue()))
        .map(
            validator ->
                new Job.Check(
                    validator.getKey().name(), validator.getValue(), args.of(validator.getKey())))
        .filter(
            check ->
                input
                    .flatMap(known -> parts.steps.recall(checkKey(check, known), Set.of()))
                    .isEmpty())
        .toList();
  }

  private Optional<Program> solutionFor(TestDraft draft, TestArgs args)
      throws IOException, PackageException {
    if (!needsChecksAndAnswer(draft)
        || draft.file("ans").isPresent()
        || !takesSolution(draft)
        || !parts.answersAreOutputs) {
      return Optional.empty();
    }
    Optional<Program> solution = parts.programs.solutionOf(draft.test().solution());
    Optional<Map<String, Content>> made =
        solution.flatMap(
            program ->
                draft
                    .file("in")
                    .flatMap(
                        input ->
                            parts.steps.recall(
                                solutionKey(program, args.program(), input), Set.of())));
    made.ifPresent(draft::add);
    return solution.filter(program -> made.isEmpty());
  }

  /** A sample may be only for the statement, with no input to run. */
  private static boolean needsChecksAndAnswer(TestDraft draft) {
    return draft.test().mustBeLegal()
        && (draft.state() == TestDraft.State.NEEDS_GENERATOR || draft.file("in").isPresent());
  }

  private static boolean takesSolution(TestDraft draft) {
    return draft.test().isForSubmissions() && draft.test().original().isEmpty();
  }

  private void finish(TestDraft draft) throws IOException {
    if (needsChecksAndAnswer(draft) && draft.file("ans").isEmpty()) {
      if (parts.answersAreOutputs || !takesSolution(draft)) {
        fail(
            draft,
            Severity.BAD_INPUT,
            "it has no answer: give it the key ans"
                + (takesSolution(draft) ? ", or name a solution" : ""));
        return;
      }
      draft.add(Map.of("ans", parts.data.stage(out -> {})));
    }
    for (Map.Entry<String, String> link : draft.test().links().entrySet()) {
      Optional<Content> target =
          draft
              .file(link.getValue())
              .filter(any -> !draft.test().links().containsKey(link.getValue()));
      if (target.isEmpty()) {
        fail(
            draft,
            Severity.BAD_INPUT,
            "its %s links to %s, which is not a file of the test"
                .formatted(link.getKey(), link.getValue()));
        return;
      }
      draft.files().put(link.getKey(), target.get());
    }
    draft.setState(TestDraft.State.WHOLE);
  }

  /**
   * Takes what a generator wrote. Its test goes on from there, by the settings that it then has.
   */
  synchronized void addGenerated(Job job, Map<String, Content> files) {
    parts.steps.add(generatorKey(job.programs().generator().orElseThrow(), job.draft()), files);
  }

  /**
   * Takes the rest of a job that ended well.
   *
   * @param answer what the solution printed, if it ran
   */
  synchronized void addChecked(Job job, Content input, Optional<Content> answer)
      throws IOException {
    Job.Programs ran = job.programs();
    ran.checks().forEach(check -> parts.steps.add(checkKey(check, input), Map.of()));
    answer.ifPresent(
        output ->
            parts.steps.add(
                solutionKey(ran.solution().orElseThrow(), ran.args(), input),
                Map.of("ans", output)));
    advance(job.draft());
  }

  /** Gives a test up, and reports why. */
  synchronized void fail(TestDraft draft, Severity severity, String cause) {
    draft.setState(TestDraft.State.FAILED);
    String origin =
        draft
            .test()
            .generator()
            .map(command -> " ('" + command.describe() + "')")
            .or(() -> draft.test().original().map(name -> " (a link to " + name + ")"))
            .orElse("");
    errors.report(severity, draft.test().name() + origin + ": " + cause);
  }

  /** Each comes before those that link to it. */
  synchronized List<TestDraft> in(TestDraft.State state) {
    return drafts.values().stream().filter(draft -> draft.state() == state).toList();
  }

  private static String generatorKey(Program generator, TestDraft draft) {
    GeneratorCommand command = draft.test().generator().orElseThrow();
    return Steps.keyOf(
        Role.GENERATOR,
        generator,
        command.args(),
        command.isSeeded() ? Long.toString(command.seed()) : "");
  }

  private static String checkKey(Job.Check check, Content input) {
    return Steps.keyOf(Role.VALIDATOR, check.program(), check.args(), input.digest());
  }

  private String solutionKey(Program solution, List<String> args, Content input) {
    return Steps.keyOf(
        Role.REFERENCE,
        solution,
        args,
        input.digest() + " " + parts.files.input() + " " + parts.files.output());
  }
}
