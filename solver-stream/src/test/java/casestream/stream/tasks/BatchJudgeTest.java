package casestream.stream.tasks;

import static casestream.avro.VerdictCode.AC;
import static casestream.avro.VerdictCode.JE;
import static casestream.avro.VerdictCode.RTE;
import static casestream.avro.VerdictCode.WA;
import static casestream.stream.topics.MemoryTextStore.inline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.CaseBatch;
import casestream.avro.Failure;
import casestream.avro.FileSlice;
import casestream.avro.ProgramRef;
import casestream.avro.SeedRange;
import casestream.avro.StoredInput;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.avro.Verdicts;
import casestream.avro.ZhangCases;
import casestream.judge.build.BuildCache;
import casestream.judge.results.ResultCache;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.problems.builtin.Problems;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.topics.MemoryTextStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchJudgeTest {
  private static final ResourceLimits LIMITS = new ResourceLimits(Duration.ofSeconds(10), 256, 16);
  private static final TrustedPrograms PROGRAMS =
      new TrustedPrograms(new BuildCache(Path.of("target", "builds")), hash -> true, false);

  private final MemoryTextStore texts = new MemoryTextStore();
  private final Map<Role, ProgramRef> programs = new HashMap<>();
  private TaskKind kind = TaskKind.JUDGE;
  private boolean keepGoing = true;

  @TempDir Path results;

  /** The input is the seed, the answer is the input, and the program spoils each digit 3. */
  @BeforeEach
  void fillTheRoles() throws Exception {
    programs.put(Role.PROGRAM, texts.command("tr 3 x"));
    programs.put(Role.GENERATOR, texts.command("echo"));
    programs.put(Role.REFERENCE, texts.command("cat"));
  }

  /** The cases follow 100 others of their file. */
  private Verdicts judge(String problem, int cases, Object payload) throws Exception {
    Task task = Tasks.of(kind, programs, OutputComparison.DEFAULT, LIMITS, keepGoing);
    List<FileSlice> files = List.of(new FileSlice("f.in", 100L, cases, null));
    CaseBatch batch = new CaseBatch("r", problem, 0L, null, false, files, payload, task);
    JudgeSetup setup = PROGRAMS.setupFor("r", task, texts, Cancellation.NEVER);
    try (Judge judge = PROGRAMS.newJudge()) {
      return new BatchJudge(
              batch,
              judge,
              setup,
              Optional.empty(),
              texts,
              new ResultCache(results),
              Cancellation.NEVER)
          .judgeAll(Problems.byId(problem));
    }
  }

  private Verdicts judgeSeeds(long first, int count, StoredInput... stored) throws Exception {
    return judge("", count, new SeedRange(first, count, List.of(stored)));
  }

  private Verdicts judgeTexts(TextCase... cases) throws Exception {
    return judge("", cases.length, new TextCases(List.of(cases)));
  }

  @Test
  void aBatchEndsAtItsFirstFailureUnlessItIsToKeepGoing() throws Exception {
    assertThat(judgeSeeds(2, 3).getVerdicts()).containsExactly(AC, WA, AC);
    keepGoing = false;
    assertThat(judgeSeeds(2, 3).getVerdicts()).containsExactly(AC, WA);
  }

  @Test
  void aFailureHasItsNumberInTheFileItsTextsAndItsDiagnosis() throws Exception {
    Failure failure = judgeSeeds(2, 2).getFailures().get(0);

    assertThat(failure.getNumbers()).containsExactly(102L);
    assertThat(texts.string(failure.getExpected())).isEqualTo("3\n");
    assertThat(texts.string(failure.getOutput())).isEqualTo("x\n");
    assertThat(failure.getCulprit()).hasToString("program");
    assertThat(failure.getOutputLine()).isOne();
  }

  @Test
  void aFailureThatIsNotTheSmallestYetKeepsOnlyItsInput() throws Exception {
    List<Failure> failures = judgeSeeds(30, 2).getFailures();

    assertThat(failures.get(0).getOutput()).isNotNull();
    assertThat(failures.get(1).getOutput()).isNull();
    assertThat(texts.string(failures.get(1).getInput())).isEqualTo("31\n");
  }

  @Test
  void aStoredInputIsUsedInPlaceOfTheGeneratorWhoseFailureIsItsOwn() throws Exception {
    programs.put(Role.GENERATOR, texts.command("false"));

    Verdicts verdicts = judgeSeeds(1, 2, new StoredInput(1L, inline("5")));

    assertThat(verdicts.getVerdicts()).containsExactly(AC, JE);
    assertThat(verdicts.getFailures().get(0).getCulprit()).hasToString("generator");
  }

  @Test
  void aTextsOwnAnswerComesBeforeTheReference() throws Exception {
    assertThat(
            judgeTexts(new TextCase(inline("3"), inline("x")), new TextCase(inline("3"), null))
                .getVerdicts())
        .containsExactly(AC, WA);
  }

  @Test
  void solvingKeepsEachOutputAndNothingOfAFailedRun() throws Exception {
    kind = TaskKind.SOLVE;
    programs.put(Role.PROGRAM, texts.command("echo start; grep ok"));

    Verdicts verdicts =
        judgeTexts(new TextCase(inline("no"), null), new TextCase(inline("ok"), null));

    assertThat(verdicts.getVerdicts()).containsExactly(RTE, AC);
    assertThat(verdicts.getOutputs()).containsExactly(inline(""), inline("start\nok\n"));
  }

  @Test
  void casesOfABuiltInProblemAreNarrowedToTheOneThatFails() throws Exception {
    programs.put(Role.PROGRAM, texts.command("awk 'NR > 1 { print \"Case\", NR - 1 \":\", 1 }'"));

    Verdicts verdicts = judge("aunt-zhang", 3, new ZhangCases(List.of(1L, 2L, 1L)));

    assertThat(verdicts.getVerdicts()).containsExactly(AC, WA, AC);
    assertThat(texts.string(verdicts.getFailures().get(0).getInput())).isEqualTo("1\n2\n");
  }

  @Test
  void aBatchThatCannotBeJudgedIsIllegal() {
    assertThatThrownBy(() -> judgeSeeds(1, 1_001))
        .isInstanceOf(IllegalBatchException.class)
        .hasMessageContaining("at most 1000 seeds");
    programs.remove(Role.REFERENCE);
    assertThatThrownBy(() -> judgeSeeds(1, 1)).hasMessage("seeds need a generator and a reference");
    assertThatThrownBy(() -> judgeTexts(new TextCase(inline("1"), null)))
        .hasMessage("a text needs an answer or a reference");
  }
}
