package casestream.stream.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.BlobRef;
import casestream.avro.CaseBatch;
import casestream.avro.ProgramRef;
import casestream.avro.SeedRange;
import casestream.avro.StoredSpec;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.spec.SpecJudge;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.MemoryTextStore;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpecsTest {
  private static final ResourceLimits LIMITS = new ResourceLimits(Duration.ofSeconds(1), 64, 1);
  private static final JudgeSetup SETUP =
      new JudgeSetup(Map.of(), Convention.TESTLIB, List.of(), LIMITS);

  private final Specs specs = new Specs();

  private static CaseBatch batch(String run, String spec, int version) throws IOException {
    BlobRef source = new MemoryTextStore().putBlob(run, InputStream.nullInputStream());
    Task task =
        Tasks.of(
            TaskKind.STRESS,
            Map.of(Role.PROGRAM, new ProgramRef("p", source)),
            OutputComparison.DEFAULT,
            LIMITS,
            false);
    StoredSpec stored = new StoredSpec("s", spec, List.of(), List.of(), null, version, 1L);
    return new CaseBatch(
        run,
        "",
        0L,
        1,
        false,
        List.of(),
        new SeedRange(0L, 0, List.of()),
        Tasks.withSpec(task, stored));
  }

  @Test
  void theBatchesOfOneRunShareWhatIsLearntAboutItsReference() throws IOException {
    SpecJudge first = specs.judgeFor(batch("a", "N\nN == 1", 1), SETUP).orElseThrow();

    assertThat(specs.judgeFor(batch("a", "N\nN == 1", 1), SETUP)).containsSame(first);
    assertThat(specs.judgeFor(batch("b", "N\nN == 1", 1), SETUP)).get().isNotSameAs(first);
  }

  @Test
  void aLaterGeneratorIsUnsupportedAndAFaultySpecIsInvalid() {
    assertThatThrownBy(() -> specs.judgeFor(batch("a", "N\nN == 1", 2), SETUP))
        .isInstanceOf(UnsolvedBatchException.class)
        .hasMessageContaining("version 2");
    assertThatThrownBy(() -> specs.judgeFor(batch("a", "N", 1), SETUP))
        .isInstanceOf(IllegalBatchException.class)
        .hasMessageContaining("s:1: N has no bound");
  }
}
