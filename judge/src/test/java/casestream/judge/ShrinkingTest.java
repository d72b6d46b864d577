package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.SeedShrinker;
import casestream.judge.shrink.ShrinkJob;
import casestream.judge.shrink.ShrinkResult;
import casestream.judge.shrink.StopReason;
import casestream.judge.shrink.TextShrinker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShrinkingTest extends JudgeFixture {
  /** The program is wrong on any number from 50 up; the reference crashes on the number 50. */
  private ShrinkJob job() throws Exception {
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(
                Role.PROGRAM,
                command("awk 'NR == 2 { for (i = 1; i <= NF; i++) if ($i >= 50) print }'"),
                Role.GENERATOR,
                command("echo $((70 - $1)); seq -s ' ' $1 69"),
                Role.REFERENCE,
                command("awk 'NR == 2 && NF == 1 && $1 == 50 { exit 1 }'"),
                Role.VALIDATOR,
                command(
                    "awk 'NR == 1 { n = $1; w = NF } END { exit !(NR == 2 && NF == n && w == 1) }'")),
            Convention.TESTLIB,
            List.of(),
            ROOMY);
    return new ShrinkJob(judge, setup, Verdict.WA, Duration.ofMinutes(1), GO_ON);
  }

  private static ShrinkJob withoutValidator(ShrinkJob job) {
    return new ShrinkJob(
        job.judge(),
        job.setup().without(Role.VALIDATOR),
        job.verdict(),
        job.budget(),
        job.cancellation());
  }

  @Test
  void textShrinksByStepsThatValidatorAndReferenceAccept() throws Exception {
    ShrinkResult shrunk = new TextShrinker(write("input", "5\n3 9 812 4 7\n")).shrink(job());
    assertThat(shrunk.stopReason()).isEqualTo(StopReason.MINIMAL);
    assertThat(shrunk.trial().input()).hasContent("1\n51\n");
  }

  @Test
  void aSearchKeepsTheSmallestInputAndItsSeed() throws Exception {
    ShrinkResult shrunk =
        new SeedShrinker(write("input", "5\n3 9 812 4 7\n"), 60).shrink(withoutValidator(job()));
    assertThat(shrunk.stopReason()).isEqualTo(StopReason.SEARCHED);
    assertThat(shrunk.seed()).hasValue(68);
    assertThat(shrunk.trial().input()).hasContent("2\n68 69\n");
  }
}
