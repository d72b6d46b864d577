package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports of each kind of run, read from a real broker. */
class ReportIT {
  @TempDir Path temp;

  private String report(String run) throws IOException {
    Path page = temp.resolve("report.html");
    ServeProcess.shared().run("report", run, "--out", page).succeeds();
    return Files.readString(page);
  }

  @Test
  void aRunOfFilesIsCountedByProblemAndNamesItsBadFiles() throws IOException {
    InProcess.generate(temp.resolve("in/a.in"), "maze-runner", 7);
    write(temp.resolve("in/<img>.in"), "2\n1\nx\n");
    CommandResult ended =
        ServeProcess.shared().run("run --json", temp.resolve("in"), "--out", temp.resolve("out"));
    assertThat(report(ended.exits(2).run()))
        .contains("<small>done", "maze-runner", "solved</b><td class=n>7<", "Wall time of each")
        .contains("Bad files", "&lt;img&gt;.in:3:")
        .doesNotContain("<img");
  }

  @Test
  void aJudgeRunHasTheGridAndSaysWhoseFailuresTheyAre() throws IOException {
    write(temp.resolve("tests/same.in"), "1\n");
    write(temp.resolve("tests/same.ans"), "1\n");
    write(temp.resolve("tests/other.in"), "2\n");
    write(temp.resolve("tests/other.ans"), "3\n");
    Path echo = write(temp.resolve("echo.py"), "print(input())\n");
    assertThat(
            report(
                ServeProcess.shared()
                    .run("judge --json", temp.resolve("tests"), echo)
                    .exits(1)
                    .run()))
        .contains("Programs by test", "<b>AC</b>", "<b>WA</b>", "CPU time of each process")
        .contains("echo.py <small>other", "<mark data-line=1>3", "<mark data-line=1>2");
  }

  @Test
  void aForeignRunThatNobodyHasSolvedHasAReportToo() throws IOException {
    new ForeignProducer(ServeProcess.shared(), "unreported")
        .send(ForeignProducer.zhang("reported-early", "a.in", 2L));
    assertThat(report("reported-early")).contains("foreign", "No batch has a result yet.");
  }

  private CommandResult stress(String source, String problem) throws IOException {
    Path program = write(temp.resolve("mine.py"), source);
    return ServeProcess.shared()
        .run(
            "stress",
            program,
            "--problem",
            problem,
            "--count 1 --shrink-seconds 0 --json --out",
            temp)
        .exits(1);
  }

  @Test
  void thePictureOfACrashHasItsVerdictReasonAndStandardError() throws IOException {
    CommandResult ended = stress("raise SystemExit('gave up')\n", "maze-runner");
    assertThat(Path.of(ended.json().at("/failures/0/dir").asText(), "picture.html"))
        .content()
        .containsSubsequence("✕ RTE", "exited with code 1", "<figure", "Standard error", "gave up");
  }

  @Test
  void noLineOfAnotherRightPathIsMarkedAsExpected() throws IOException {
    assertThat(report(stress("print('1\\n0 0 0')\n", "traveling-spiders").run()))
        .contains("One right answer", "<mark data-line=2>0 0 0")
        .containsOnlyOnce("<mark ");
  }
}
