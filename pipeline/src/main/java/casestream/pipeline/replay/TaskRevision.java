package casestream.pipeline.replay;

import casestream.avro.CaseBatch;
import casestream.avro.Failure;
import casestream.avro.FileSlice;
import casestream.avro.ProgramRef;
import casestream.avro.SeedRange;
import casestream.avro.StoredInput;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.StoredDiagnoses;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TestConditions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Revises the stored batches of a run of programs for its replay. */
final class TaskRevision implements ReplayFeed.Revision {
  private final EarlierVerdicts earlier;
  private final BlobCopier copier;
  private final @Nullable ProgramRef replacement;
  private final Predicate<Task> isWanted;
  private final LimitOverrides limits;
  private final TaskOptions options;
  private final boolean failedOnly;
  private final Set<String> replaced = new HashSet<>();

  /**
   * With no {@code replacement}, the stored programs run again. A batch whose task is not wanted
   * loses its cases and keeps its number, so that results still pair up.
   */
  TaskRevision(
      EarlierVerdicts earlier,
      BlobCopier copier,
      @Nullable ProgramRef replacement,
      Predicate<Task> isWanted,
      LimitOverrides limits,
      TaskOptions options,
      boolean failedOnly) {
    this.earlier = earlier;
    this.copier = copier;
    this.replacement = replacement;
    this.isWanted = isWanted;
    this.limits = limits;
    this.options = options;
    this.failedOnly = failedOnly;
  }

  @Override
  public CaseBatch revise(CaseBatch batch) throws IOException {
    if (batch.getTask() == null) {
      throw Refusals.mixedRun();
    }
    try {
      return revise(batch, task(batch.getTask()));
    } catch (UnsolvedBatchException | IllegalBatchException e) {
      throw Refusals.unusableBatch(e);
    }
  }

  private CaseBatch revise(CaseBatch batch, Task task) throws IOException {
    Optional<Verdicts> old = earlier.of(batch.getSequence()).map(EarlierVerdicts.Batch::verdicts);
    List<Failure> failures = old.map(Verdicts::getFailures).orElse(List.of());
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    List<FileSlice> files = batch.getFiles();
    List<Integer> chosen = IntStream.range(0, (int) numbers.size()).boxed().toList();
    if (!isWanted.test(batch.getTask())) {
      chosen = List.of();
      files = List.of();
    } else if (failedOnly) {
      List<VerdictCode> verdicts = old.map(Verdicts::getVerdicts).orElse(List.of());
      chosen =
          chosen.stream()
              .filter(i -> i < verdicts.size() && Tally.isFailure(verdicts.get(i)))
              .toList();
      files = slices(batch, chosen);
    }
    return new CaseBatch(
        batch.getRun(),
        batch.getProblem(),
        batch.getSequence(),
        batch.getLanes(),
        batch.getRelaxed(),
        files,
        payload(batch, chosen, failures),
        task);
  }

  /** Where each file is one case, its slice stays whole. Otherwise a case keeps its number. */
  private static List<FileSlice> slices(CaseBatch batch, List<Integer> chosen) {
    List<FileSlice> files = batch.getFiles();
    if (files.stream().allMatch(slice -> slice.getCases() <= 1)) {
      List<FileSlice> filled = files.stream().filter(slice -> slice.getCases() == 1).toList();
      return chosen.stream().map(filled::get).toList();
    }
    CaseNumbers numbers = new CaseNumbers(files);
    return chosen.stream()
        .map(i -> new FileSlice(numbers.file(i), numbers.number(i) - 1, 1, null))
        .toList();
  }

  private Object payload(CaseBatch batch, List<Integer> chosen, List<Failure> failures)
      throws IOException {
    if (!batch.getProblem().isEmpty()) {
      return pick(Payloads.of(ProblemNames.problem(batch.getProblem().toString())), batch, chosen);
    }
    if (batch.getPayload() instanceof SeedRange seeds) {
      Map<Long, Text> inputs = storedInputs(batch, seeds, failures);
      if (failedOnly) {
        List<Text> failed = chosen.stream().map(i -> inputs.get(seeds.getFirst() + i)).toList();
        return new TextCases(failed.stream().map(input -> new TextCase(input, null)).toList());
      }
      List<StoredInput> stored = new ArrayList<>();
      inputs.forEach((seed, input) -> stored.add(new StoredInput(seed, input)));
      return new SeedRange(seeds.getFirst(), seeds.getCount(), stored);
    }
    List<TextCase> cases = new ArrayList<>();
    for (int index : chosen) {
      TextCase old = ((TextCases) batch.getPayload()).getCases().get(index);
      Text answer = old.getAnswer() == null ? null : copier.text(old.getAnswer());
      cases.add(new TextCase(copier.text(old.getInput()), answer));
    }
    return new TextCases(cases);
  }

  private static <C> Object pick(Payloads<C, ?> payloads, CaseBatch batch, List<Integer> chosen) {
    List<C> cases = LegalCases.of(payloads, batch);
    return payloads.encodeCases(chosen.stream().map(cases::get).toList());
  }

  /** The inputs that failed, by seed. They are never left to the generator. */
  private Map<Long, Text> storedInputs(CaseBatch batch, SeedRange seeds, List<Failure> failures)
      throws IOException {
    Map<Long, Text> inputs = new TreeMap<>();
    for (StoredInput stored : seeds.getStored()) {
      inputs.put(stored.getSeed(), copier.text(stored.getInput()));
    }
    for (Failure failure : failures) {
      long index = failure.getNumbers().get(0) - 1 - batch.getFiles().get(0).getOffset();
      if (StoredDiagnoses.of(failure).culprit() != Role.GENERATOR) {
        inputs.put(seeds.getFirst() + index, copier.text(failure.getInput()));
      } else if (failedOnly) {
        throw new BadInputException(
            "the generator failed on case %d, so it has no input; leave out --failed-only"
                .formatted(failure.getNumbers().get(0)));
      }
    }
    return inputs;
  }

  private Task task(Task old) throws IOException {
    if (replacement != null
        && isWanted.test(old)
        && replaced.add(old.getProgram().getName().toString())
        && replaced.size() > 1) {
      throw Refusals.severalPrograms();
    }
    Map<Role, ProgramRef> programs = Tasks.programsOf(old);
    for (Map.Entry<Role, ProgramRef> entry : programs.entrySet()) {
      boolean replace = entry.getKey() == Role.PROGRAM && replacement != null;
      entry.setValue(replace ? replacement : copier.program(entry.getValue()));
    }
    Task task =
        Tasks.of(
            Tasks.kindOf(old),
            programs,
            OutputComparison.of(old),
            limits.over(Tasks.limitsOf(old)),
            true);
    task = Tasks.withOptions(task, TaskOptions.of(old).overriddenBy(options));
    List<StoredValidator> validators = new ArrayList<>();
    for (StoredValidator validator : old.getValidators()) {
      validators.add(
          new StoredValidator(copier.program(validator.getProgram()), validator.getArgs()));
    }
    task = Tasks.withValidators(task, validators);
    // Reuse is not carried over: a replay is there to run the programs again.
    return Tasks.withConditions(
        Tasks.withSpec(task, old.getSpec()), copier.conditions(TestConditions.of(old)));
  }
}
