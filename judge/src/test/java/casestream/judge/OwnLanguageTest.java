package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Languages that a user's rows describe. */
class OwnLanguageTest extends JudgeFixture {
  private static final String ROW =
      """
      text.extensions = text
      text.compile = sh -c 'tr a "$2" < "$0" > "$1"' {main} {out}/made LETTER
      text.run = LIMIT={memory-mib} sh -c 'cat "$0"; echo " $LIMIT"' {out}/made
      text.reuse = true
      """;

  private static Program program(String row) throws IOException {
    Language language = Languages.BUILT_IN.with("mine", row).byId("text").orElseThrow();
    Map<String, Bundle.Member> files = Map.of("a.text", new Bundle.Member("aha", false));
    return Program.of(
        "a.text", new Bundle(language, List.of("a.text"), List.of(), "", new TreeMap<>(files)));
  }

  private static void assertUnsupported(Program program, String words) {
    assertThatThrownBy(() -> BUILDS.build(program, null, GO_ON))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isFalse())
        .hasMessageContaining(words);
  }

  @Test
  void aChangedRowIsBuiltAgainAndHasAnotherFingerprint() throws Exception {
    Executable first = BUILDS.build(program(ROW.replace("LETTER", "o")), null, GO_ON);
    Executable second = BUILDS.build(program(ROW.replace("LETTER", "u")), null, GO_ON);

    assertThat(output(first, "")).isEqualTo("oho 256");
    assertThat(output(second, "")).isEqualTo("uhu 256");
    assertThat(first.fingerprint()).isPresent().isNotEqualTo(second.fingerprint());
  }

  @Test
  void itRunsInTheSandbox() throws Exception {
    assumeSandbox();

    assertThat(output(BUILDS.build(program(ROW), Sandbox.PLAIN, GO_ON), "")).isEqualTo("LhL 256");
  }

  @Test
  void aMissingToolOrAFailedProbeMakesItUnsupported() throws Exception {
    assertUnsupported(
        program("text.extensions = text\ntext.run = no-such-tool {main}"), "no-such-tool");
    assertUnsupported(program(ROW + "text.probe = sh -c 'echo no library; exit 1'"), "no library");
  }

  @Test
  void aMachineWithoutTheRowNamesTheLanguageAndKeepsTheBundle() throws Exception {
    Program sent = program(ROW);
    Program received = Program.fromBundle("a.text", sent.bundle());

    assertThat(received.contents().encode()).isEqualTo(sent.bundle());
    assertUnsupported(received, "TEXT programs are unsupported here");
  }
}
