package casestream.pipeline.generate;

import casestream.avro.StoredGeneratorCall;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.Role;
import casestream.packages.generators.GeneratorCommand;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TestConditions;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Publishes jobs until none is left. Some, such as the validation of an included test in its second
 * group, must wait for the results of others.
 *
 * @param first the jobs to start with
 */
record GenerateFeed(
    List<Job> first, Drafts drafts, JobResults results, ResourceLimits limits, TaskOptions options)
    implements Feed {
  private static final Text NOTHING = TextStore.inline(new byte[0]);

  @Override
  public void publish(Publication run) throws IOException {
    BatchCutter<TextCase> cutter = new BatchCutter<>(run.run(), run::send, CaseCodec.ofTexts());
    for (List<Job> jobs = first; !jobs.isEmpty(); jobs = drafts.nextJobs()) {
      run.expect(run.cases() + jobs.size());
      Map<Job.Programs, List<Job>> alike =
          jobs.stream()
              .collect(
                  Collectors.groupingBy(Job::programs, LinkedHashMap::new, Collectors.toList()));
      for (Map.Entry<Job.Programs, List<Job>> group : alike.entrySet()) {
        Task task = taskOf(group.getKey(), run);
        cutter.assign(task, run.sizes(task, BatchSizes.sharing(jobs.size())));
        for (Job job : group.getValue()) {
          results.expect(job);
          cutter.beginFile(job.draft().test().name());
          cutter.add(caseOf(job, run));
          cutter.endFile(null);
        }
      }
      cutter.flush();
      while (results.cases() < run.cases()) {
        run.pause(10);
      }
    }
    cutter.close(1);
  }

  private Task taskOf(Job.Programs programs, Publication run) throws IOException {
    Map<Role, Program> roles = new EnumMap<>(Role.class);
    // Every task names a program. Without a solution it is one that does not run in that role.
    roles.put(Role.PROGRAM, programs.all().findFirst().orElseThrow());
    programs.generator().ifPresent(generator -> roles.put(Role.GENERATOR, generator));
    List<StoredValidator> validators = new ArrayList<>();
    for (Job.Check check : programs.checks()) {
      validators.add(
          new StoredValidator(
              run.store(check.name(), check.program()), List.<CharSequence>copyOf(check.args())));
    }
    Task task =
        Tasks.of(
            TaskKind.GENERATE,
            run.store(roles),
            new OutputComparison(Convention.ICPC, List.of()),
            limits,
            true);
    TestConditions conditions =
        new TestConditions(1, programs.args(), Map.of(), JuryLimits.NONE, false, List.of());
    return Tasks.withValidators(
        Tasks.withConditions(Tasks.withOptions(task, options), conditions), validators);
  }

  private static TextCase caseOf(Job job, Publication run) throws IOException {
    Text answer = job.programs().solution().isPresent() ? null : NOTHING;
    if (job.input().isPresent()) {
      return new TextCase(
          run.texts().put(run.run(), job.input().get().file(), TextStore.INLINE_BYTES), answer);
    }
    GeneratorCommand command = job.draft().test().generator().orElseThrow();
    return new TextCase(
        NOTHING,
        answer,
        new StoredGeneratorCall(
            List.<CharSequence>copyOf(command.args()), command.seed(), command.attempts()));
  }
}
