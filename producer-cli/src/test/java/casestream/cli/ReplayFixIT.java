package casestream.cli;

import static casestream.cli.JudgedFolder.ECHO;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.CaseBatch;
import casestream.avro.Task;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.RunReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which program {@code replay --program} replaces, and what a refusal leaves behind. */
class ReplayFixIT {
  @TempDir Path temp;
  private ServeProcess user;
  private Path folder;

  @BeforeEach
  void writeAPackageWhoseTimeLimitIsDerived() throws IOException {
    user = ServeProcess.shared().forNewUser();
    folder =
        JudgedFolder.of(temp.resolve("p"), "limits: {time_resolution: 5}")
            .test("secret/2", "2", "2")
            .file("submissions/accepted/a.py", ECHO)
            .file("submissions/wrong_answer/b.py", "print(1)\n")
            .folder();
  }

  private CommandResult judge(Object... args) {
    return user.run("judge --json --threads 1 --no-sandbox", folder, Words.of(args));
  }

  private CommandResult replay(Object... args) {
    return user.run("replay --json --threads 1 --out", temp, Words.of(args));
  }

  /** The program and the time limit of each case of a run. */
  private List<String> casesOf(CommandResult ended) throws IOException {
    RunCatalog catalog =
        new RunCatalog(user.connection, DataDirectory.open(temp.resolve("data")), user.listener);
    List<String> cases = new ArrayList<>();
    try (RunReader<CaseBatch> batches = catalog.find(ended.run()).readCases()) {
      for (CaseBatch batch = batches.nextStored(); batch != null; batch = batches.nextStored()) {
        Task task = batch.getTask();
        batch
            .getFiles()
            .forEach(
                file ->
                    cases.add(
                        "%s %s %d"
                            .formatted(
                                task.getProgram().getName(),
                                file.getName(),
                                task.getTimeLimitMillis())));
      }
    }
    return cases;
  }

  private void assertLastIs(String run) throws IOException {
    assertThat(user.run("status last --json").succeeds().run()).isEqualTo(run);
  }

  @Test
  void aFixReplacesTheJudgedProgramWithItsFlagsAndNotTheOneThatSetTheTimeLimit()
      throws IOException {
    Path mine =
        InProcess.write(
            temp.resolve("mine.c"), "int puts(const char*); int main() { puts(\"1\"); }");
    Path fix =
        InProcess.write(
            temp.resolve("fix.c"), "#include <stdio.h>\nint main() { putchar(READ()); }");
    String run = judge(mine, "--compiler-flags=-DREAD=getchar").exits(1).run();

    CommandResult all = replay(run, "--program", fix).succeeds().says("secret/2, case 1: WA -> AC");
    assertThat(all.json().get("changed").asInt()).isOne();
    assertThat(casesOf(all)).containsExactly(fix + " secret/1 5000", fix + " secret/2 5000");
    assertThat(casesOf(replay(run, "--failed-only --program cat --time-limit 3").succeeds()))
        .containsExactly("cat secret/2 3000");
  }

  @Test
  void aFixForTheSubmissionThatSetTheTimeLimitGetsThatLimit() throws IOException {
    String run = judge("--submissions accepted").succeeds().run();

    assertThat(casesOf(replay(run, "--program cat").succeeds()))
        .containsExactly("cat secret/1 5000", "cat secret/2 5000");
  }

  @Test
  void aFixForSeveralProgramsIsRefusedBeforeARunIsOpened() throws IOException {
    String run = judge().succeeds().run();

    replay("last --program cat").exits(2).says("judged several programs");
    assertLastIs(run);
  }

  @Test
  void aFailureOfASubmissionThatOnlySetTheTimeLimitIsNoFailedCaseForAFix() throws IOException {
    new JudgedFolder(folder).file("submissions/accepted/c.py", "print(1)\n");
    String run = judge("cat").run();

    replay("last --failed-only --program cat").exits(2).says("has no failed cases");
    assertLastIs(run);
  }

  @Test
  void aStoredCaseThatNoProgramCanBeGivenIsRefusedBeforeARunIsOpened() throws IOException {
    new ForeignProducer(user, "nobody").send(ForeignProducer.zhang("illegal-for-fix", "a.in", -1L));

    replay("illegal-for-fix --program cat").exits(2).says("cannot be replayed: case 1 of a.in");
    user.run("status last").exits(2).says("no last one");
  }
}
