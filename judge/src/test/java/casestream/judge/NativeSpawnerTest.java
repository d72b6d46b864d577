package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.program.Program;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.SearchPath;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class NativeSpawnerTest extends SpawnerScenarios {
  @Override
  String spawner() {
    return "native";
  }

  @Test
  void aDaemonDoesNotSurviveItsProgram() throws Exception {
    assumeTrue(SearchPath.ON_LINUX);
    assertThat(act("daemon " + pidFile(), ROOMY, GO_ON).verdict()).isEqualTo(Verdict.AC);
    awaitDeathOfChild();
  }

  @Test
  void peakMemoryIsTheProgramsAndNotTheJvms() throws Exception {
    assertThat(act("right", ROOMY, GO_ON).peakKib()).isBetween(1L, 8192L);
  }

  @Test
  void aProgramThatCannotStartIsNotBlamed() throws Exception {
    Path script = write("script", "#!/dev\n"); // It exists, but is no program.
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Trial trial = judge.solve(alone(build(Program.load(script, List.of())), ROOMY), script, GO_ON);
    assertThat(trial.verdict()).isEqualTo(Verdict.JE);
    assertThat(trial.detail()).contains("could not be started");
  }
}
