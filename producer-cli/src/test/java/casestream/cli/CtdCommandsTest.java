package casestream.cli;

import static casestream.cli.InProcess.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checktestdata validators in the commands that need no broker. */
class CtdCommandsTest {
  private static final String SCRIPT =
      "INT(1, 9, n) NEWLINE\nREP(n, SPACE) INT(1, 999) END NEWLINE\n";

  @TempDir Path temp;

  private CommandResult validate(String script, String input) throws IOException {
    return InProcess.run(
        "validate",
        write(temp.resolve("a.in"), input),
        "--validator",
        write(temp.resolve("v.ctd"), script),
        "--data-dir",
        temp.resolve("data"));
  }

  @Test
  void validateTellsAnIllegalInputFromAFaultyScript() throws IOException {
    validate(SCRIPT, "2\n5\n").exits(1).prints("a.in:2: ", "expected a space");
    validate("INT(1, 9", "2\n").exits(2).says("line 1: expected \")\"");
    validate("INT(1, n)", "2\n").exits(3).says("script line 1: the variable n is not set");
  }

  @Test
  void shrinkKeepsToAScriptBesideTheProgram() throws IOException {
    write(temp.resolve("validator.ctd"), SCRIPT);
    InProcess.run(
            "shrink",
            write(temp.resolve("mine.py"), "input()\nassert '77' not in input()\n"),
            write(temp.resolve("big.in"), "4\n5 977 30 8\n"),
            List.of("--out", temp.resolve("out"), "--data-dir", temp.resolve("data")))
        .exits(1)
        .prints("RTE", "  1\n");
  }
}
