package casestream.pipeline.replay;

import static casestream.avro.VerdictCode.AC;
import static casestream.avro.VerdictCode.JE;
import static casestream.avro.VerdictCode.WA;
import static casestream.stream.topics.MemoryTextStore.inline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.ProgramRef;
import casestream.avro.SeedRange;
import casestream.avro.StoredInput;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.judge.run.Role;
import casestream.pipeline.JudgedBatch;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.LimitOverrides;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TestConditions;
import casestream.stream.topics.MemoryTextStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TaskRevisionTest {
  private static final LimitOverrides SAME_LIMITS = new LimitOverrides(null, null, null);

  private final MemoryTextStore texts = new MemoryTextStore();

  /** The seeds 50 to 52, as cases 11 to 13 of a run that stops at its first failure. */
  private CaseBatch seeds(String program) throws Exception {
    ProgramRef jury = texts.command("cat");
    Map<Role, ProgramRef> programs =
        Map.of(Role.PROGRAM, texts.command(program), Role.GENERATOR, jury, Role.REFERENCE, jury);
    Task task =
        Tasks.of(
            TaskKind.JUDGE, programs, OutputComparison.DEFAULT, LimitOverrides.DEFAULTS, false);
    List<FileSlice> files = List.of(new FileSlice("f.in", 10L, 3, null));
    return new CaseBatch(
        "replay", "", 0L, null, false, files, new SeedRange(50L, 3, List.of()), task);
  }

  private TaskRevision revision(
      JudgedBatch before, ProgramRef fix, LimitOverrides limits, boolean failedOnly) {
    return new TaskRevision(
        new EarlierVerdicts(JudgedBatch.stored(before), true),
        new BlobCopier(texts, "replay"),
        fix,
        task -> true,
        limits,
        TaskOptions.DEFAULT,
        failedOnly);
  }

  private static JudgedBatch secondFailed() {
    return new JudgedBatch(0, 10).add(AC, "a").add(WA, "b").add(AC, "c");
  }

  @Test
  void anInputThatFailedIsStoredWithItsSeed() throws Exception {
    CaseBatch revised = revision(secondFailed(), null, SAME_LIMITS, false).revise(seeds("true"));

    assertThat(revised.getPayload())
        .isEqualTo(new SeedRange(50L, 3, List.of(new StoredInput(51L, inline("b")))));
  }

  @Test
  void onlyTheFailedCasesAreTakenOnRequestAndKeepTheirNumbers() throws Exception {
    CaseBatch revised = revision(secondFailed(), null, SAME_LIMITS, true).revise(seeds("true"));

    assertThat(revised.getPayload())
        .isEqualTo(new TextCases(List.of(new TextCase(inline("b"), null))));
    assertThat(new CaseNumbers(revised.getFiles()).number(0)).isEqualTo(12);
  }

  @Test
  void whatAFailedGeneratorPrintedIsNoInput() throws Exception {
    JudgedBatch before = new JudgedBatch(0, 10).add(JE, "half", Role.GENERATOR);

    CaseBatch revised = revision(before, null, SAME_LIMITS, false).revise(seeds("true"));

    assertThat(((SeedRange) revised.getPayload()).getStored()).isEmpty();
    assertThatThrownBy(() -> revision(before, null, SAME_LIMITS, true).revise(seeds("true")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("generator failed on case 11");
  }

  @Test
  void aFixAndNewLimitsReplaceTheOldAndTheJuryIsCopiedOnce() throws Exception {
    ProgramRef fix = texts.command("false");

    Task task =
        revision(secondFailed(), fix, new LimitOverrides(null, 77, null), false)
            .revise(seeds("true"))
            .getTask();

    assertThat(task.getProgram()).isEqualTo(fix);
    assertThat(Tasks.limitsOf(task)).isEqualTo(new ResourceLimits(Duration.ofSeconds(2), 77, 64));
    assertThat(task.getKeepGoing()).isTrue();
    assertThat(texts.owners).containsOnlyOnce("replay");
    assertThat(task.getReference().getSource().getFirstOffset())
        .isEqualTo(texts.owners.indexOf("replay"));
  }

  @Test
  void theInteractorAndTheConditionsAreCopiedButNothingIsReused() throws Exception {
    CaseBatch batch = seeds("true");
    Text file = texts.put("original", new byte[] {7}, 0);
    batch.getTask().put("interactor", texts.command("tac"));
    Task old =
        Tasks.withConditions(batch.getTask(), TestConditions.NONE.withTestFiles(Map.of("f", file)));
    batch.put("task", Tasks.withReuse(old, true));

    Task task = revision(secondFailed(), null, SAME_LIMITS, false).revise(batch).getTask();

    Text copy = TestConditions.of(task).testFiles().get("f");
    assertThat(copy).isNotEqualTo(file);
    assertThat(texts.read(copy)).containsExactly(7);
    assertThat(task.getNeeds()).containsExactly("interactor", "conditions");
    assertThat(task.getReuse()).isFalse();
  }

  @Test
  void aTaskOfALaterReleaseIsRefusedByName() throws Exception {
    CaseBatch later = seeds("true");
    Task task = later.getTask();
    task.put(task.getSchema().getField("needs").pos(), List.of("teleport"));

    assertThatThrownBy(() -> revision(secondFailed(), null, SAME_LIMITS, false).revise(later))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("cannot be replayed", "'teleport'");
  }

  @Test
  void oneFixCannotReplaceSeveralPrograms() throws Exception {
    TaskRevision revision = revision(secondFailed(), texts.command("false"), SAME_LIMITS, false);
    revision.revise(seeds("true"));

    assertThatThrownBy(() -> revision.revise(seeds("echo")))
        .hasMessageContaining("several programs");
  }
}
