package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Verdict;
import casestream.judge.shrink.SeedShrinker;
import casestream.judge.shrink.ShrinkJob;
import casestream.judge.shrink.ShrinkResult;
import casestream.judge.shrink.SpecShrinker;
import casestream.judge.shrink.StopReason;
import casestream.judge.shrink.TextShrinker;
import casestream.judge.spec.SpecSetup;
import casestream.spec.SpecText;
import java.nio.file.Files;
import java.nio.file.Path;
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
  void withAValidatorTheSmallestFailureOfMoreSeedsIsTakenApart() throws Exception {
    ShrinkResult shrunk = new SeedShrinker(write("input", "5\n3 9 812 4 7\n"), 60).shrink(job());
    assertThat(shrunk.stopReason()).isEqualTo(StopReason.MINIMAL);
    assertThat(shrunk.trial().input()).hasContent("1\n51\n");
  }

  @Test
  void aSearchOfSeedsThatFindsNothingSmallerEndsEarly() throws Exception {
    Path seeds = folder.resolve("seeds");
    Map<Role, Executable> programs =
        Map.of(
            Role.PROGRAM,
            command("false"),
            Role.GENERATOR,
            command("echo $1 >> '" + seeds + "'; seq 9"));
    JudgeSetup setup = new JudgeSetup(programs, Convention.TESTLIB, List.of(), ROOMY);

    new SeedShrinker(write("input", "1 2 3 4 5 6\n"), 1)
        .shrink(new ShrinkJob(judge, setup, Verdict.RTE, Duration.ofMinutes(1), GO_ON));

    assertThat(Files.readAllLines(seeds)).hasSizeBetween(1, 400);
  }

  @Test
  void aTimeOutShrinksOnlyWhileItIsClearlyOne() throws Exception {
    // It takes N hundredths of a second of CPU time, of which the limit allows 20.
    Executable program =
        source(
            "busy.c",
            "#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf(\"%d\", &n); while (clock() < n * (CLOCKS_PER_SEC / 100)); }");
    SpecSetup spec =
        SpecSetup.of(new SpecText("s", "N\n1 <= N <= 99\nN % 25 == 0", List.of()), List.of(), null);
    ShrinkJob job =
        new ShrinkJob(
            judge,
            alone(program, ROOMY.withTime(Duration.ofMillis(200))),
            Verdict.TLE,
            Duration.ofMinutes(1),
            GO_ON);

    assertThat(new SpecShrinker(spec, write("input", "75\n")).shrink(job).trial().input())
        .hasContent("50\n");
    assertThat(new SpecShrinker(spec, write("input", "25\n")).shrink(job).stopReason())
        .isEqualTo(StopReason.NEAR_LIMIT);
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
