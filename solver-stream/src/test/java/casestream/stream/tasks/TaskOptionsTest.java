package casestream.stream.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.StoredConditions;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.ProblemFiles;
import casestream.judge.run.Role;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.MemoryTextStore;
import casestream.stream.topics.TextStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TaskOptionsTest {
  private static Task task(String input, SandboxScope sandbox) throws Exception {
    Task plain =
        Tasks.of(
            TaskKind.SOLVE,
            Map.of(Role.PROGRAM, new MemoryTextStore().command("cat")),
            OutputComparison.DEFAULT,
            new ResourceLimits(Duration.ofSeconds(1), 1, 1),
            true);
    return Tasks.withSpec(
        Tasks.withOptions(plain, new TaskOptions(new ProblemFiles(input, null), sandbox, true)),
        null);
  }

  @ParameterizedTest
  @CsvSource({", NONE, SOLVE", ", PROGRAM, SOLVE", ", ALL, EXTENDED", "a.in, NONE, EXTENDED"})
  void onlyATaskThatAnOlderWorkerWouldGetWrongHasAKindThatItRefuses(
      String input, SandboxScope sandbox, TaskKind stored) throws Exception {
    Task task = task(input, sandbox);

    assertThat(task.getKind()).isEqualTo(stored);
    assertThat(Tasks.kindOf(task)).isEqualTo(TaskKind.SOLVE);
    assertThat(TaskOptions.of(task))
        .isEqualTo(new TaskOptions(new ProblemFiles(input, null), sandbox, true));
  }

  @Test
  void conditionsAreNeededUnlessTheyAreOrdinaryAndReuseNeverIs() throws Exception {
    Task plain = task(null, SandboxScope.NONE);
    TestConditions conditions =
        new TestConditions(
            2,
            List.of("--fast"),
            Map.of("data/words", TextStore.inline(new byte[1])),
            new JuryLimits(Duration.ofSeconds(90), 0, 8),
            true,
            List.of("too many"));

    Task task = Tasks.withReuse(Tasks.withConditions(plain, conditions), true);

    assertThat(task.getKind()).isEqualTo(TaskKind.EXTENDED);
    assertThat(TestConditions.of(task)).isEqualTo(conditions);
    assertThat(Tasks.withConditions(task, TestConditions.NONE))
        .isEqualTo(Tasks.withReuse(plain, true))
        .returns(TaskKind.SOLVE, Task::getKind);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../answer", "/etc/x", "a/../../b", "a//b", "a/", ".", "", "file/below"})
  void aTestsFileStaysInTheProgramsFolder(String path) throws Exception {
    Text text = TextStore.inline(new byte[0]);
    Task task = task(null, SandboxScope.NONE);
    task.put(
        "conditions",
        new StoredConditions(
            1, List.of(), Map.of(path, text, "file", text), 0L, 0, 0, false, List.of()));

    assertThatThrownBy(() -> TestConditions.of(task)).isInstanceOf(IllegalBatchException.class);
  }

  @Test
  void aNeedOfALaterReleaseAndAPathAreRefused() throws Exception {
    Task later = task(null, SandboxScope.ALL);
    later.put("needs", List.of("teleport"));
    Task escaping = task(null, SandboxScope.NONE);
    escaping.put("outputFile", "../../answer");

    assertThatThrownBy(() -> TaskOptions.of(later))
        .isInstanceOf(UnsolvedBatchException.class)
        .hasMessageContaining("teleport");
    assertThatThrownBy(() -> TaskOptions.of(escaping)).isInstanceOf(IllegalBatchException.class);
  }
}
