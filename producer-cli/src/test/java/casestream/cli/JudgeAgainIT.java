package casestream.cli;

import static casestream.cli.JudgedFolder.ECHO;
import static casestream.cli.JudgedFolder.each;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a second {@code judge} reuses, selects and resumes. */
class JudgeAgainIT {
  @TempDir Path temp;

  /** The tests that ran, and were not reused, as {@code a.py secret/1}. */
  private static List<String> ran(CommandResult ended) throws IOException {
    List<String> ran = new ArrayList<>();
    for (JsonNode program : ended.json().get("programs")) {
      for (JsonNode test : program.get("tests")) {
        if (!test.get("cached").asBoolean()) {
          ran.add(
              Path.of(program.get("path").asText()).getFileName()
                  + " "
                  + test.get("name").asText());
        }
      }
    }
    return ran;
  }

  /** The cache is shared with other tests, so each program is unlike any of theirs. */
  private String unique(String code) {
    return code + "# " + temp + "\n";
  }

  private JudgedFolder draft(String settings) throws IOException {
    return JudgedFolder.of(temp, settings)
        .test("secret/2", "2", "2")
        .file("submissions/accepted/a.py", unique(ECHO))
        .file("submissions/wrong_answer/b.py", unique("print(1)\n"));
  }

  @Test
  void onlyWhatAnEditTouchesRunsAgain() throws IOException {
    JudgedFolder draft = draft("limits: {time_resolution: 5}");
    assertThat(ran(draft.judge().succeeds())).hasSize(4);

    CommandResult edited =
        draft.file("submissions/wrong_answer/b.py", unique("print(2)\n")).judge().succeeds();
    assertThat(ran(edited)).containsExactly("b.py secret/1", "b.py secret/2");
    assertThat(each("cached", edited)).containsExactly("true", "false");
    assertThat(edited.err()).containsPattern("a.py .*\\(cached\\)");
    assertThat(ServeProcess.shared().run("status --json", edited.run()).json().get("cases").asInt())
        .isEqualTo(4);

    CommandResult otherAnswer = draft.test("secret/2", "2", "3").judge().exits(1);
    assertThat(ran(otherAnswer)).containsExactly("a.py secret/2", "b.py secret/2");
    assertThat(verdicts(otherAnswer)).containsExactly("WA", "WA");
    assertThat(ran(draft.judge("--no-cache"))).hasSize(4);
  }

  @Test
  void noResultSurvivesAnEditOfTheCheckerOrOfAValidator() throws IOException {
    JudgedFolder draft =
        draft("limits: {time_limit: 2}")
            .file("output_validator/v.py", "exit(42 if input() == '1' else 43)\n")
            .file("input_validators/v.py", "exit(42)\n");
    assertThat(verdicts(draft.judge())).containsExactly("WA", "AC");

    draft.file("output_validator/v.py", "exit(42 if input() > '' else 43)\n");
    assertThat(verdicts(draft.judge())).containsExactly("AC", "AC");
    draft.file("input_validators/v.py", "exit(43)\n").judge().exits(2).says("v.py rejects it");
  }

  @Test
  void aSelectionChecksOnlyTheRulesThatItCanDecide() throws IOException {
    JudgedFolder draft = draft("limits: {time_limit: 2}");

    CommandResult ended = draft.judge("--tests 1 --submissions wrong_answer").succeeds();

    assertThat(ran(ended)).containsExactly("b.py secret/1");
    ended.says("WA (not checked)");
    draft.judge("--tests 7").exits(2).says("--tests 7 matches nothing; one name is secret/1");
  }

  @Test
  void anInterruptedRunPrintsWhatItHasAndIsResumedWithoutRunningThatAgain() throws Exception {
    Path gate = temp.resolve("gate");
    JudgedFolder draft =
        JudgedFolder.of(temp.resolve("p"), "limits: {time_limit: 100}")
            .file("submissions/accepted/a.py", unique(ECHO))
            .file(
                "submissions/accepted/b.py",
                """
            import os, time
            while not os.path.exists('%s'): time.sleep(0.05)
            print(1)
            """
                    .formatted(gate));
    ServeProcess user = ServeProcess.shared().forNewUser();
    CommandResult stopped;
    try (CliProcess judging = user.start("judge --no-sandbox --threads 2", draft.folder())) {
      stopped = judging.awaitSaying("1 of 2 cases done").signal("TERM").end().exits(130);
    }
    assertThat(stopped.out()).containsPattern("a.py +AC").containsPattern("b.py +not run");
    stopped.says("to continue: casestream resume");

    user.run("resume last").exits(2).says("resume it in that folder");
    Files.createFile(gate);
    CommandResult resumed = user.start("resume last --json").end().succeeds();
    assertThat(ran(resumed)).containsExactly("b.py secret/1");
  }
}
