package casestream.cli;

import static casestream.cli.JudgedFolder.ECHO;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many packages in one command, and many people's programs. */
class ContestAndClassIT {
  @TempDir Path temp;

  @Test
  void aPackageThatIsRefusedStopsNoOther() throws IOException {
    JudgedFolder.of(temp.resolve("a"), "type: submit-answer");
    JudgedFolder.of(temp.resolve("b")).file("submissions/accepted/a.py", ECHO);
    JudgedFolder contest = new JudgedFolder(temp);
    Path sheet = temp.resolve("all.csv");

    JsonNode packages = contest.judge("--csv", sheet).exits(2).json().get("packages");

    assertThat(packages)
        .extracting(one -> one.get("path").asText())
        .containsExactly(temp + "/a", temp + "/b");
    assertThat(packages.at("/0/error").asText()).contains("submit-answer");
    assertThat(packages.at("/1/programs/0/asExpected").asBoolean()).isTrue();
    assertThat(Files.readAllLines(sheet))
        .satisfiesExactly(
            line ->
                assertThat(line).isEqualTo("package,program,verdict,passed,tests,score,seconds"),
            line -> assertThat(line).contains("not judged"),
            line -> assertThat(line).contains("/b\",\"submissions/accepted/a.py\",\"AC\",1,1,"));
    contest.judge("cat").exits(2).says("a folder of packages");
  }

  @Test
  void aFilterLeavesOutThePackagesInWhichItMatchesNothing() throws IOException {
    JudgedFolder.of(temp.resolve("a")).file("submissions/accepted/a.py", ECHO);
    JudgedFolder.of(temp.resolve("b")).file("submissions/wrong_answer/b.py", "");
    JudgedFolder contest = new JudgedFolder(temp);

    assertThat(contest.judge("--submissions wrong_answer").succeeds().json().get("packages"))
        .hasSize(1);
    contest
        .judge("--submissions wrong_answer --submissions slow")
        .exits(2)
        .says("slow matches nothing");
  }

  @Test
  void programsHaveTheirRowsEvenIfNoneCanBeRun() throws IOException {
    JudgedFolder problem = JudgedFolder.of(temp).file("a.docx", "");

    assertThat(verdicts(problem.judge(temp.resolve("a.docx"), temp.resolve("gone.py")).exits(2)))
        .containsExactly("unsupported", "unsupported");
  }

  @Test
  void whateverAPupilHandsInIsOneRowOfTheTableTheSheetAndThePage() throws IOException {
    JudgedFolder tests =
        new JudgedFolder(temp.resolve("tests"))
            .file("input1.txt", "1\n")
            .file("output1.txt", "1\n");
    new JudgedFolder(temp.resolve("class"))
        .file("a, \"Å\".py", ECHO)
        .file("b.docx", "PK")
        .file("c.c", "int main( {")
        .file("d/notes.txt", "")
        .file("e.exe", "MZ");
    Files.writeString(temp.resolve("class/g.py"), ECHO, StandardCharsets.UTF_16);
    Files.createSymbolicLink(temp.resolve("class/f.py"), Path.of("gone"));
    List<Path> programs;
    try (Stream<Path> files = Files.list(temp.resolve("class"))) {
      programs = files.sorted().toList();
    }
    Path sheet = temp.resolve("marks.csv");

    CommandResult ended = tests.judge(programs, "--csv", sheet).exits(2);

    assertThat(verdicts(ended))
        .containsExactly(
            "AC", "unsupported", "CE", "unsupported", "unsupported", "unsupported", "AC");
    assertThat(Files.readAllLines(sheet))
        .hasSize(8)
        .anyMatch(line -> line.contains("a, \"\"Å\"\".py\",\"AC\",1,1,\"\",0."));
    Path page = temp.resolve("page.html");
    ServeProcess.shared().run("report", ended.run(), "--out", page);
    assertThat(Files.readString(page)).contains("b.docx", "c.c", "e.exe", "f.py");
    tests.judge("--csv", programs).exits(2).says("is not replaced");
  }
}
