package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.run.CaseVerdicts;
import casestream.judge.run.FailureListener;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.ProcessUsage;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.CaseShrinker;
import casestream.judge.shrink.ShrinkJob;
import casestream.judge.shrink.ShrinkResult;
import casestream.judge.shrink.StopReason;
import casestream.problems.zhang.AuntZhang;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BuiltInProblemTest extends JudgeFixture {
  private static final AuntZhang PROBLEM = new AuntZhang();
  private static final List<Long> CASES =
      LongStream.range(0, 250).map(i -> i % 100 + 1).boxed().toList();

  private final List<List<Integer>> failures = new ArrayList<>();
  private final List<String> reports = new ArrayList<>();

  private JudgeSetup faulty(String... args) throws Exception {
    String spec = "'" + resourceFile("zhang.c") + "' '" + String.join("' '", args) + "'";
    return alone(command(spec), ROOMY.withTime(Duration.ofMillis(400)));
  }

  private CaseVerdicts judge(JudgeSetup setup, boolean keepGoing) throws IOException {
    FailureListener listener =
        (indices, trial) -> {
          failures.add(indices);
          reports.add(
              trial.verdict() + " " + trial.detail() + "\n" + Files.readString(trial.input()));
          assertThat(Files.readAllLines(trial.expected())).hasSameSizeAs(indices);
        };
    return judge.judgeCases(setup, PROBLEM, CASES, keepGoing, listener, GO_ON);
  }

  private ShrinkResult shrink(JudgeSetup setup, Duration budget, List<Long> cases)
      throws IOException {
    return new CaseShrinker<>(PROBLEM, cases, k -> k == 1 ? List.of() : List.of(k / 2, k - 1))
        .shrink(new ShrinkJob(judge, setup, Verdict.WA, budget, GO_ON));
  }

  @Test
  void packsAsManyCasesAsAnInputMayHold() throws Exception {
    CaseVerdicts result = judge(faulty("none"), false);
    assertThat(result.verdicts()).hasSize(250).containsOnly(Verdict.AC);
    assertThat(result.executions()).extracting(ProcessUsage::cases).containsExactly(100, 100, 50);
  }

  @Test
  void endsAtTheLowestFailureThoughALaterCaseCrashes() throws Exception {
    CaseVerdicts result = judge(faulty("mixed"), false);
    assertThat(failures).containsExactly(List.of(9));
    assertThat(result.verdicts()).hasSize(10).endsWith(Verdict.AC, Verdict.WA);
    assertThat(result.executions()).extracting(ProcessUsage::cases).containsExactly(10);
  }

  @Test
  void keepsGoingThroughEveryFailureInOrder() throws Exception {
    CaseVerdicts result = judge(faulty("mixed"), true);
    assertThat(failures).flatMap(indices -> indices).containsExactly(9, 19, 109, 119, 209, 219);
    assertThat(result.verdicts()).hasSize(250).filteredOn(Verdict.RTE::equals).hasSize(3);
  }

  @Test
  void findsTheCasesThatFailOnlyTogether() throws Exception {
    judge(faulty("state"), false);
    assertThat(failures).containsExactly(List.of(6, 89));
    assertThat(reports.get(0)).contains("only together").endsWith("2\n7\n90\n");
  }

  @Test
  void findsTheCaseThatHangs() throws Exception {
    assertThat(judge(faulty("hang"), false).verdicts()).hasSize(30).endsWith(Verdict.TLE);
  }

  @Test
  void aFailureThatDoesNotRepeatIsFlakyAndKeepsItsEvidence() throws Exception {
    judge(faulty("once", write("fuse", "").toString()), true);
    assertThat(reports)
        .singleElement()
        .asString()
        .startsWith("WA")
        .contains("flaky", "\n100\n1\n2\n");
  }

  @Test
  void shrinksEachCaseAndDropsTheNeedlessOnes() throws Exception {
    ShrinkResult shrunk =
        shrink(faulty("state"), Duration.ofMinutes(1), List.of(3L, 7L, 50L, 99L, 4L));
    assertThat(shrunk.stopReason()).isEqualTo(StopReason.MINIMAL);
    judge.judgeCases(faulty("none"), PROBLEM, CASES, false, (indices, trial) -> {}, GO_ON);
    assertThat(shrunk.trial().input()).hasContent("2\n7\n90\n");
  }

  @Test
  void aSpentBudgetLeavesTheOriginal() throws Exception {
    ShrinkResult shrunk = shrink(faulty("forties"), Duration.ZERO, List.of(42L));
    assertThat(shrunk.stopReason()).isEqualTo(StopReason.OUT_OF_TIME);
    assertThat(shrunk.trial().input()).hasContent("1\n42\n");
  }

  @Test
  void aFlakyFailureIsNotShrunk() throws Exception {
    JudgeSetup setup = faulty("once", write("fuse", "").toString());
    assertThat(shrink(setup, Duration.ofMinutes(1), List.of(42L)).stopReason())
        .isEqualTo(StopReason.FLAKY);
  }
}
