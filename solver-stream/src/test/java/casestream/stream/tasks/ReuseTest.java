package casestream.stream.tasks;

import static casestream.avro.VerdictCode.AC;
import static casestream.avro.VerdictCode.JE;
import static casestream.avro.VerdictCode.RTE;
import static casestream.avro.VerdictCode.TLE;
import static casestream.avro.VerdictCode.WA;
import static casestream.stream.topics.MemoryTextStore.inline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.BlobRef;
import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.ProgramRef;
import casestream.avro.SeedRange;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.avro.Verdicts;
import casestream.judge.build.BuildCache;
import casestream.judge.results.ResultCache;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.Role;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.stream.topics.MemoryTextStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a worker gives the result of an earlier run, and what that result holds. */
class ReuseTest {
  private static final TrustedPrograms PROGRAMS =
      new TrustedPrograms(new BuildCache(Path.of("target", "builds")), hash -> true, false);

  private static Judge judge;

  private final MemoryTextStore texts = new MemoryTextStore();
  private final Map<Role, ProgramRef> programs = new HashMap<>();
  private OutputComparison comparison = OutputComparison.DEFAULT;
  private ResourceLimits limits = new ResourceLimits(Duration.ofSeconds(10), 256, 16);
  private TestConditions conditions = TestConditions.NONE;
  private List<TextCase> tests = List.of(test("1", "1"));
  private boolean reuse = true;

  @TempDir Path temp;

  @BeforeAll
  static void openTheJudge() throws IOException {
    judge = PROGRAMS.newJudge();
  }

  @AfterAll
  static void closeTheJudge() throws IOException {
    judge.close();
  }

  @BeforeEach
  void giveAProgram() throws Exception {
    give(Role.PROGRAM, "tr 3 x; echo note >&2");
  }

  private static TextCase test(String input, String answer) {
    return new TextCase(inline(input), inline(answer));
  }

  /** Unlike a command, a folder with a script has a fingerprint. */
  private void give(Role role, String script) throws Exception {
    Path folder = Files.createDirectories(temp.resolve(role.word()));
    Files.writeString(folder.resolve("run"), "#!/bin/sh\n" + script + "\n")
        .toFile()
        .setExecutable(true);
    programs.put(role, texts.command(folder.toString()));
  }

  private Verdicts run() throws Exception {
    return run(tests.size(), new TextCases(tests));
  }

  private Verdicts run(int cases, Object payload) throws Exception {
    String run = UUID.randomUUID().toString();
    Task plain = Tasks.of(TaskKind.JUDGE, programs, comparison, limits, true);
    Task task = Tasks.withReuse(Tasks.withConditions(plain, conditions), reuse);
    List<FileSlice> files = List.of(new FileSlice("f.in", 0L, cases, null));
    CaseBatch batch = new CaseBatch(run, "", 0L, null, false, files, payload, task);
    JudgeSetup setup = PROGRAMS.setupFor(run, task, texts, Cancellation.NEVER);
    ResultCache results = new ResultCache(temp.resolve("results"));
    return new BatchJudge(batch, judge, setup, Optional.empty(), texts, results, Cancellation.NEVER)
        .judgeAll(Optional.empty());
  }

  /** Returns the result, which must be the same both times. */
  private Verdicts assertRunsOnce() throws Exception {
    Verdicts first = run();
    Verdicts second = run();
    assertThat(first.getCached()).isEmpty();
    assertThat(second.getCached()).hasSameSizeAs(tests);
    second.put("cached", List.of());
    assertThat(second).hasToString(first.toString());
    return second;
  }

  @Test
  void anUnchangedTestGetsItsWholeResultWithoutARun() throws Exception {
    give(Role.PROGRAM, "tr 3 x; echo note >&2; echo >> " + temp.resolve("runs"));
    tests = List.of(test("1", "1"), test("", ""), test("3", "3"));

    Verdicts verdicts = assertRunsOnce();

    assertThat(Files.size(temp.resolve("runs"))).isEqualTo(3);
    assertThat(verdicts.getVerdicts()).containsExactly(AC, AC, WA);
    assertThat(verdicts.getEmptyOutputs()).isOne();
    assertThat(texts.string(verdicts.getFailures().get(0).getStderr())).isEqualTo("note\n");
  }

  @Test
  void aFailureOnOneCopyOfARepeatedTestIsWhatIsKept() throws Exception {
    give(Role.PROGRAM, "[ -e %1$s ] && cat; touch %1$s".formatted(temp.resolve("ran")));
    tests = List.of(test("1", "1"), test("1", "1"));

    assertThat(run().getVerdicts()).containsExactly(WA, AC);
    assertThat(run().getVerdicts()).containsExactly(WA, WA);
  }

  @Test
  void aScoreATranscriptAndAWarningAreReusedToo() throws Exception {
    comparison = new OutputComparison(Convention.ICPC, List.of());
    conditions = new TestConditions(1, List.of(), Map.of(), JuryLimits.NONE, true, List.of("no"));
    give(Role.PROGRAM, "read n; echo $n");
    give(
        Role.INTERACTOR,
        "cat $1; read n; [ $n = 3 ] && echo no > $3/judgemessage.txt && exit 43;"
            + " echo 2.5 > $3/score.txt; touch $3/nextpass.in; exit 42");
    tests = List.of(test("1\n", ""), test("3\n", ""));

    Verdicts verdicts = assertRunsOnce();

    assertThat(verdicts.getFeedback().get(0).getScore()).isEqualTo(2.5);
    assertThat(verdicts.getFeedback().get(1).getPhrases()).containsExactly("no");
    assertThat(texts.string(verdicts.getFailures().get(0).getTranscript())).isEqualTo("<3\n>3\n");
    assertThat(verdicts.getWarnings()).containsKey("NEXT_PASS_IGNORED");
  }

  @Test
  void eachChangeThatCouldAffectAResultMakesTheTestRunAgain() throws Exception {
    assertRunsOnce();
    give(Role.PROGRAM, "cat");
    assertRunsOnce();
    tests = List.of(test("2", "1"));
    assertRunsOnce();
    tests = List.of(test("2", "2"));
    assertRunsOnce();
    limits = limits.withTime(Duration.ofSeconds(11));
    assertRunsOnce();
    limits = new ResourceLimits(limits.time(), 512, 16);
    assertRunsOnce();
    comparison = new OutputComparison(comparison.convention(), List.of("case_sensitive"));
    assertRunsOnce();
    conditions = conditions.withTestFiles(Map.of("a.txt", inline("1")));
    assertRunsOnce();
    conditions = conditions.withTestFiles(Map.of("a.txt", inline("2")));
    assertRunsOnce();
    give(Role.CHECKER, "test -s $2");
    assertThat(assertRunsOnce().getVerdicts()).containsExactly(AC);
    give(Role.CHECKER, "test ! -s $2");
    assertThat(assertRunsOnce().getVerdicts()).containsExactly(WA);
  }

  @Test
  void aReusedFailureFetchesNoneOfItsBlobs() throws Exception {
    Text blob = texts.put("old", "3".getBytes(UTF_8), 0);
    tests = List.of(new TextCase(blob, blob));
    conditions = conditions.withTestFiles(Map.of("a.txt", blob));
    run();
    Text unreadable =
        new Text(new BlobRef(0, 999L, 1, 1L, ((BlobRef) blob.getContent()).getSha256()));
    tests = List.of(new TextCase(unreadable, unreadable));
    conditions = conditions.withTestFiles(Map.of("a.txt", unreadable));

    assertThat(run().getFailures().get(0).getInput()).isEqualTo(unreadable);
  }

  @Test
  void aRunWithoutReuseReplacesOrRemovesTheOlderResult() throws Exception {
    Path code = Files.writeString(temp.resolve("code"), "0");
    give(Role.CHECKER, "exit $(cat " + code + ") # $1");
    assertThat(run().getVerdicts()).containsExactly(AC);

    Files.writeString(code, "1");
    reuse = false;
    assertThat(run().getCached()).isEmpty();
    reuse = true;
    assertThat(run().getVerdicts()).containsExactly(WA);

    Files.writeString(code, "3");
    reuse = false;
    assertThat(run().getVerdicts()).containsExactly(JE);
    reuse = true;
    Verdicts afterError = run();
    assertThat(afterError.getVerdicts()).containsExactly(JE);
    assertThat(afterError.getCached()).isEmpty();
  }

  @Test
  void anEndingThatTheMachineMayHaveCausedIsNotKept() throws Exception {
    give(Role.PROGRAM, "kill -KILL $$");
    assertThat(run().getVerdicts()).containsExactly(RTE);
    assertThat(run().getCached()).isEmpty();

    limits = limits.withTime(Duration.ofMillis(100));
    give(Role.PROGRAM, "[ -e " + temp.resolve("idle") + " ] || sleep 60; cat");
    assertThat(run().getVerdicts()).containsExactly(TLE);
    Files.createFile(temp.resolve("idle"));
    assertThat(run().getCached()).isEmpty();
  }

  @Test
  void neitherACommandNorASeedIsKept() throws Exception {
    give(Role.GENERATOR, "echo $1");
    give(Role.REFERENCE, "cat");
    assertThat(run(1, new SeedRange(1L, 1, List.of())).getVerdicts()).containsExactly(AC);
    programs.put(Role.PROGRAM, texts.command("cat"));
    assertThat(run().getVerdicts()).containsExactly(AC);

    assertThat(temp.resolve("results")).doesNotExist();
  }
}
