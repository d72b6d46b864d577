package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.Done;
import casestream.avro.Opened;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The terminal, the report and a replay agree on how the programs of a package did. */
class StandingsIT {
  @TempDir static Path shared;
  @TempDir Path temp;
  private static ServeProcess served;
  private static Path folder;
  private static CommandResult judged;

  @BeforeAll
  static void judgeAPackage() throws IOException {
    served = ServeProcess.shared();
    folder = MixedPackage.writeTo(shared);
    judged = served.run("judge --json", folder).exits(1);
  }

  private String report(String run) throws IOException {
    Path page = temp.resolve("report.html");
    served.run("report", run, "--out", page).succeeds();
    return Files.readString(page);
  }

  private CommandResult replay(String run, Object... options) {
    return served.run("replay", run, "--json --out", temp, Words.of(options));
  }

  private static List<String> terminalRows(CommandResult ended) {
    return ended
        .err()
        .lines()
        .filter(line -> line.startsWith("submissions/") && line.contains("  "))
        .map(line -> line.replaceAll(" +", " "))
        .toList();
  }

  private static List<String> pageRows(String page) {
    int start = page.indexOf("<table class=standings>");
    return Pattern.compile("<tr>")
        .splitAsStream(page.substring(start, page.indexOf("</table>", start)))
        .skip(2)
        .map(row -> row.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ").strip())
        .toList();
  }

  private static String cardOf(String program, String page) {
    return Pattern.compile("</?article")
        .splitAsStream(page)
        .filter(card -> card.contains("<h3>submissions/" + program))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theReportHasTheTerminalsRowsAndLimits() throws IOException {
    String page = report(judged.run());

    assertThat(pageRows(page))
        .hasSize(MixedPackage.SUBMISSIONS)
        .isEqualTo(terminalRows(judged))
        .contains(
            "submissions/accepted/broken.py CE AC (differs) - -",
            "submissions/accepted/other.cob unsupported AC - -")
        .anyMatch(row -> row.startsWith("submissions/wrong_answer/right.py AC WA (differs)"));
    String summary = judged.err().substring(judged.err().indexOf("judged 8 programs")).strip();
    assertThat(page).contains(summary);
    assertThat(summary).contains("1 more could not be run here").doesNotContain("60.0 s");
  }

  @Test
  void eachProgramThatDidNotPassHasItsOwnCard() throws IOException {
    String page = report(judged.run());

    assertThat(cardOf("accepted/broken.py", page)).contains("SyntaxError");
    assertThat(cardOf("accepted/other.cob", page)).contains("not in a supported language");
    assertThat(cardOf("run_time_error/crash.py", page)).contains("RTE", "gave up");
    for (int i = 1; i <= MixedPackage.WRONG; i++) {
      assertThat(cardOf("wrong_answer/wrong" + i, page))
          .contains("<mark data-line=1>guess" + i, "secret/2");
    }
  }

  @Test
  void aReplayKeepsTheStandingsAndNamesTheProgramOfEachFinding() throws IOException {
    CommandResult replayed = replay(judged.run()).exits(1);
    String page = report(replayed.run());

    assertThat(pageRows(page)).isEqualTo(terminalRows(replayed));
    assertThat(pageRows(page).stream().map(StandingsIT::withoutTime))
        .isEqualTo(terminalRows(judged).stream().map(StandingsIT::withoutTime).toList());
    assertThat(page).contains("Programs by test");
    assertThat(cardOf("accepted/broken.py", page)).contains("SyntaxError");
    assertThat(cardOf("run_time_error/crash.py", page)).contains("RTE").doesNotContain("guess");
    replayed.says("submissions/run_time_error/crash.py: RTE on case 1 of secret/1");
    JsonNode failures = replayed.json().get("failures");
    assertThat(failures).hasSize(MixedPackage.WRONG + 1);
    JsonNode last = failures.get(MixedPackage.WRONG);
    Path saved = Path.of(last.get("dir").asText());
    assertThat(last.get("program").asText()).endsWith("wrong4.py");
    assertThat(saved.resolve("program.txt")).hasContent(last.get("program").asText());
    assertThat(saved.resolve("actual.out")).hasContent("guess4");
  }

  private static String withoutTime(String row) {
    return row.replaceAll("[0-9.]+ m?s$", "");
  }

  @Test
  void aReplayDoesNotVouchForAnExpectationAfterVerdictsChange() throws IOException {
    Path changing = temp.resolve("package");
    write(changing.resolve("problem.yaml"), "name: x\n");
    write(changing.resolve("data/secret/1.in"), "");
    write(changing.resolve("data/secret/1.ans"), "1\n");
    write(changing.resolve("submissions/accepted/a.py"), "print(1)\n");
    write(changing.resolve("submissions/accepted/b.py"), "print(1, ' ' * (2 << 20))\n");
    write(changing.resolve("submissions/wrong_answer/c.py"), "print(2, ' ' * (2 << 20))\n");
    String run = served.run("judge --json", changing).succeeds().run();

    CommandResult replayed = replay(run, "--output-limit 1").exits(1);

    assertThat(pageRows(report(replayed.run())))
        .isEqualTo(terminalRows(replayed))
        .satisfiesExactly(
            row -> assertThat(row).contains("a.py AC AC -"),
            row -> assertThat(row).contains("b.py OLE AC (differs)"),
            row -> assertThat(row).contains("c.py OLE WA (not checked)"));
    replayed.says("submissions/wrong_answer/c.py, on secret/1, case 1: WA -> OLE");
  }

  @Test
  void submissionsThatOnlySetTheTimeLimitAreNoRowsAndAFixReplacesTheRow() throws IOException {
    CommandResult own = served.run("judge --json", folder, "cat").succeeds();
    String page = report(own.run());

    assertThat(pageRows(page)).singleElement().asString().startsWith("cat AC - -");
    own.says("1 more ran only to set the time limit");
    assertThat(page).contains("1 more ran only to set the time limit");

    String single = served.run("judge --json --time-limit 2", folder, "head").run();
    assertThat(pageRows(report(replay(single, "--program cat").succeeds().run())))
        .singleElement()
        .asString()
        .startsWith("cat AC - -");
  }

  @Test
  void aRunWithoutARosterIsShownByItsBatches() throws IOException {
    String run = replay(judged.run()).run();
    var events = served.connection.events();
    events.catchUp();
    Opened opened = events.status(run).opened().orElseThrow();
    events.announce(
        run, new Opened(opened.getCommand(), opened.getPool(), opened.getStarts(), null));
    events.announce(run, new Done(0L, List.of()));

    String page = report(run);

    assertThat(page).contains("An older release stored this run", "Programs by test");
    assertThat(pageRows(page)).hasSize(MixedPackage.SUBMISSIONS - 2);
    assertThat(cardOf("run_time_error/crash.py", page)).contains("gave up");
    replay(run).exits(1).says("crash.py: RTE on");
  }
}
