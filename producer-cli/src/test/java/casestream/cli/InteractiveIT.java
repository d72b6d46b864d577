package casestream.cli;

import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code stress}, {@code replay} and {@code test} with an interactor, or several passes. */
class InteractiveIT {
  private static final String DOUBLING =
      "read n < \"$1\"; echo $n; read a; [ \"$a\" = $((2 * n)) ] || { echo not twice $n >&2; exit 1; }";
  private static final String WRONG_FROM_7 = "read n; echo $((n < 7 ? 2 * n : 0))";

  @TempDir Path temp;

  @Test
  void aFailureIsShrunkSavedWithItsTranscriptAndReplayed() throws IOException {
    ServeProcess served = ServeProcess.shared();
    Path program = script(temp.resolve("mine"), WRONG_FROM_7);
    script(temp.resolve("interactor.sh"), DOUBLING);
    write(temp.resolve("input.spec"), "N\n\n1 <= N <= 1000\n");

    CommandResult ended =
        served.run("stress", program, "--json --seed 1 --out", temp.resolve("out")).exits(1);

    ended.says("--interactor", "  <7\n  >0\n", "not twice 7");
    Path saved = Path.of(ended.json().get("failures").get(0).get("dir").asText());
    assertThat(saved.resolve("transcript.interaction")).hasContent("<7\n>0");
    assertThat(saved.resolve("picture.html")).content().contains("Transcript", "&lt;7");
    Path fix = script(temp.resolve("fix"), "read n; echo $((2 * n))");
    served
        .run("replay", ended.run(), "--failed-only --out", temp.resolve("out"), "--program", fix)
        .succeeds()
        .prints("WA -> AC");
  }

  @Test
  void aProgramThatIsWrongOnlyInItsSecondPassFails() throws IOException {
    Path program = script(temp.resolve("mine"), "read n; echo $((n == 107 ? 0 : n))");
    script(
        temp.resolve("checker.sh"),
        "read n < $1; read a; [ $a = $n ] || exit 43;"
            + " [ $n -gt 100 ] || echo $((n + 100)) > $3/nextpass.in; exit 42");
    write(temp.resolve("input.spec"), "N\n\n6 <= N <= 7\n");
    String options = "--checker-style icpc --passes 2";

    ServeProcess.shared()
        .run("stress", program, options, "--seed 1 --count 50 --save --out", temp.resolve("out"))
        .exits(1)
        .prints("in pass 2", "  <7\n  >7\n  ---\n  <107\n  >0\n");

    InProcess.run("test", program, options, "--data-dir", temp.resolve("data"))
        .exits(1)
        .prints("in pass 2");
    InProcess.run("test", program, "--passes 2 --data-dir", temp.resolve("data"))
        .exits(2)
        .says("--checker-style icpc");
  }

  @Test
  void samplesNeedNoAnswers() throws IOException {
    Path program = script(temp.resolve("mine"), WRONG_FROM_7);
    Path interactor = script(temp.resolve("judge"), DOUBLING);
    write(temp.resolve("test/1.in"), "3\n");
    write(temp.resolve("test/2.in"), "8\n");

    InProcess.run("test", program, "--interactor", interactor, "--data-dir", temp.resolve("data"))
        .exits(1)
        .prints("1 | <8", "2 | >0", "passed 1 of 2 samples; failed 2");
  }
}
