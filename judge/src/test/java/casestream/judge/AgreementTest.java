package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.answers.Agreement;
import casestream.judge.answers.Entrant;
import casestream.judge.answers.SharedInput;
import casestream.judge.build.Executable;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AgreementTest extends JudgeFixture {
  private final Map<Role, Executable> jury = new EnumMap<>(Role.class);

  /** Each program is a line of shell, and is named by its place in the list. */
  private Agreement of(String... programs) throws Exception {
    List<Entrant> entrants = new ArrayList<>();
    for (String program : programs) {
      entrants.add(new Entrant("p" + entrants.size(), command(program)));
    }
    JudgeSetup setup = new JudgeSetup(jury, Convention.TESTLIB, List.of(), ROOMY);
    return Agreement.of(
        new SharedInput(judge, setup, write("input", "1\n"), GO_ON), entrants, folder);
  }

  private static List<String> names(List<Entrant> entrants) {
    return entrants.stream().map(Entrant::name).toList();
  }

  @Test
  void outputsThatTheComparisonTakesAsEqualAreOneAnswer() throws Exception {
    Agreement agreement = of("echo yes", "echo YES", "false");
    assertThat(agreement.sides())
        .singleElement()
        .satisfies(side -> assertThat(names(side.members())).containsExactly("p0", "p1"));
    assertThat(names(agreement.failed())).containsExactly("p2");
    assertThat(agreement.doubted()).isEmpty();
  }

  @Test
  void theFewerAreInDoubtWhereverTheyStandAndInATieAllAre() throws Exception {
    assertThat(names(of("echo 1", "echo 2", "echo 2").doubted())).containsExactly("p0");
    assertThat(names(of("echo 1", "echo 2").doubted())).containsExactly("p0", "p1");
  }

  @Test
  void aCheckerOverrulesTheCount() throws Exception {
    jury.put(
        Role.CHECKER,
        script(
            "greatest",
            "read out < \"$2\"; read ans < \"$3\"; [ \"${out:-0}\" -gt 0 ] || exit 1; [ $out -le $ans ] || exit 3; [ $out = $ans ]"));
    Agreement agreement = of("echo 5", "echo 5", "echo 6", "echo -1");
    assertThat(names(agreement.doubted())).containsExactly("p0", "p1");
    assertThat(names(agreement.failed())).containsExactly("p3");
    assertThat(names(of("echo 6", "echo 5", "echo 5").doubted())).containsExactly("p1", "p2");
  }
}
