package casestream.cli;

import static casestream.cli.JudgedFolder.ECHO;
import static casestream.cli.JudgedFolder.each;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is wrong with a package apart from its verdicts: a warning, and with --strict a failure. */
class StrictIT {
  @TempDir Path temp;

  private static List<String> findings(CommandResult ended) throws IOException {
    List<String> all = new ArrayList<>();
    ended
        .json()
        .get("findings")
        .forEach(one -> all.add(one.get("kind").asText() + ": " + one.get("message").asText()));
    return all;
  }

  @Test
  void whateverIsSkippedFailsOnlyAStrictRun() throws IOException {
    JudgedFolder draft =
        JudgedFolder.of(temp)
            .file("submissions/accepted/a.py", ECHO)
            .file("submissions/accepted/b.cob", "")
            .file("input_validators/v.viva", "")
            .file("submissions/submissions.yaml", "acepted: {}");

    assertThat(findings(draft.judge().succeeds()))
        .hasSize(3)
        .allMatch(one -> one.startsWith("skipped: "));
    draft
        .judge("--strict")
        .exits(1)
        .says("v.viva", "b.cob", "acepted matches no submission", "3 warnings");
  }

  @Test
  void validatorsThatAcceptAnythingAndARepeatedInputAreFound() throws IOException {
    CommandResult ended =
        JudgedFolder.of(temp)
            .test("secret/2", "1", "1")
            .test("invalid_output/off", "1", "1")
            .file("data/invalid_output/off.out", "2\n")
            .file("data/invalid_input/word.in", "one\n")
            .file("input_validators/v.py", "exit(42)\n")
            .file("output_validator/v.py", "exit(42)\n")
            .file("submissions/accepted/a.py", ECHO)
            .judge("--strict")
            .exits(1);

    assertThat(each("asExpected", ended)).containsOnly("true");
    assertThat(String.join("\n", findings(ended)))
        .contains(
            "word.in must be rejected",
            "off.out must be rejected, but gets AC",
            "repeated-input: test secret/2 repeats the input of secret/1",
            "validator: the input validators accept random bytes",
            "the input of secret/1 with random bytes after it",
            "the checker accepts an empty file");
  }

  @Test
  void submissionsOnEitherSideOfTheLimitMustKeepTheirMargins() throws IOException {
    CommandResult ended =
        JudgedFolder.of(
                temp,
                "limits: {time_limit: 0.5, time_multipliers: {ac_to_time_limit: 10, time_limit_to_tle: 10}}")
            .file("submissions/accepted/close.py", burning(0.1) + ECHO)
            .file("submissions/time_limit_exceeded/barely.py", burning(0.6) + ECHO)
            .judge("--strict")
            .exits(1);

    assertThat(verdicts(ended)).containsExactly("AC", "TLE");
    assertThat(findings(ended))
        .satisfiesExactly(
            one ->
                assertThat(one).startsWith("time-margin: submissions/accepted/close.py is inside"),
            one ->
                assertThat(one)
                    .startsWith(
                        "time-margin: submissions/time_limit_exceeded/barely.py is inside"));
  }

  @Test
  void aSlowWrongAnswerBoundsTheDerivedLimit() throws IOException {
    CommandResult ended =
        JudgedFolder.of(temp, "limits: {time_resolution: 0.1}")
            .file("submissions/accepted/a.c", "#include <stdio.h>\nint main() { puts(\"1\"); }\n")
            .file("submissions/wrong_answer/slow.py", burning(0.3) + "print(0)\n")
            .judge("--strict")
            .succeeds();

    assertThat(verdicts(ended)).containsExactly("AC", "WA");
    assertThat(ended.err()).containsPattern("time limit .* of .*wrong_answer/slow.py");
  }

  @Test
  void aTestThatACtdValidatorRejectsIsNamed() throws IOException {
    JudgedFolder.of(temp)
        .test("secret/2", "10", "10")
        .file("input_validators/n.ctd", "INT(1, 9) NEWLINE\n")
        .file("submissions/accepted/a.py", ECHO)
        .judge()
        .exits(2)
        .says("secret/2.in: n.ctd rejects it");
  }

  /** Python that runs until its process has used this much processor time. */
  private static String burning(double seconds) {
    return "import time\nwhile time.process_time() < " + seconds + ": pass\n";
  }
}
