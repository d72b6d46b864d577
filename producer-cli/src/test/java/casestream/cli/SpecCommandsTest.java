package casestream.cli;

import static casestream.cli.InProcess.write;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on specs that need no broker: generate, validate and shrink. */
class SpecCommandsTest {
  private static final String SPEC = "N\nA[N]\n1 ≤ N ≤ 300\n1 ≤ A ≤ 1000\n";
  private static final List<String> CRASH = List.of("awk 'NR == 2 && /77/ { exit 1 }'");

  private Path spec;
  @TempDir Path temp;

  @BeforeEach
  void writeSpec() throws IOException {
    spec = write(temp.resolve("input.spec"), SPEC);
  }

  private CommandResult withFolders(Object... args) {
    return InProcess.run(
        Words.of(args), "--out", temp.resolve("out"), "--data-dir", temp.resolve("data"));
  }

  @Test
  void generatedFilesAreTheCasesInOrderAndAreLegal() throws IOException {
    Path tests = temp.resolve("tests");
    InProcess.run(
            "generate --seed 3 --count 12 --spec",
            spec,
            "--out",
            tests,
            List.of("--where", "N >= 5"))
        .succeeds();

    assertThat(tests.resolve("01.in")).content().startsWith("5\n");
    assertThat(tests.resolve("12.in"))
        .hasContent(
            InProcess.run("generate --seed 3 --case 12 --spec", spec, List.of("--where", "N >= 5"))
                .out());
    InProcess.run("validate --strict", tests, "--spec", spec)
        .succeeds()
        .says("checked 12 files: all legal");
    InProcess.run("generate --count 2 --spec", spec).exits(2).says("--out DIR");
  }

  @Test
  void aSpecFromNotepadGivesTheSameInputs() throws IOException {
    Path saved =
        Files.writeString(
            temp.resolve("saved.spec"), "\uFEFF" + SPEC.replace("\n", "\r\n"), UTF_16LE);

    InProcess.run("generate --seed 1 --case 30 --spec", saved)
        .succeeds()
        .prints(InProcess.run("generate --seed 1 --case 30 --spec", spec).out());
  }

  @Test
  void validateNamesTheLineOfEachIllegalFile() throws IOException {
    Path bad = write(temp.resolve("bad.in"), "2\n5 1001\n");
    Path untidy = write(temp.resolve("untidy.in"), "1\r\n5\r\n");

    InProcess.run("validate", bad, untidy, "--spec", spec)
        .exits(1)
        .prints(bad + ":2: A = 1001")
        .says("1 illegal", untidy + ":1: lines end in CR");
    InProcess.run("validate --strict", untidy, "--spec", spec).exits(1);
    InProcess.run(
            "validate",
            bad,
            List.of("--validator", "echo bad line 2 >&2; exit 3"),
            "--data-dir",
            temp.resolve("data"))
        .exits(1)
        .prints(bad + ":2: ");
    InProcess.run("validate", bad, "--spec", spec, List.of("--where", "M < 3"))
        .exits(2)
        .says("--where:1: M is never laid out");
  }

  @Test
  void shrinkTakesAFileApartByASpecOrByAValidator() throws IOException {
    Path input = write(temp.resolve("big.in"), "4\r\n5 977 30 8");
    List<String> counted =
        List.of("--validator", "awk 'NR == 1 { n = $1 } END { exit !(NR == 2 && NF == n) }'");

    withFolders("shrink", CRASH, input, "--spec", spec)
        .exits(1)
        .prints("RTE", "  1\n", "no further step fails");
    withFolders("shrink", CRASH, input, counted).exits(1).prints("  1\n");
    withFolders("shrink cat", input, "--spec", spec, "--reference cat")
        .succeeds()
        .prints("nothing to shrink");
    withFolders("shrink", CRASH, write(input, "1\n0\n"), "--spec", spec)
        .exits(2)
        .says(input + ":2: A = 0");
  }

  @Test
  void shrinkTakesTheCasesOfABuiltInProblem() throws IOException {
    Path input = InProcess.generate(temp.resolve("many.in"), "aunt-zhang", 20);

    JsonNode failure =
        withFolders("shrink", List.of("echo Case 1: 1"), input, "--problem aunt-zhang --json")
            .exits(1)
            .json()
            .get("failures")
            .get(0);

    assertThat(Path.of(failure.get("dir").asText(), "input.in")).hasContent("1\n2\n");
  }

  @Test
  void filesBesideAProgramMustLeaveNoDoubt() throws IOException {
    Path program = write(temp.resolve("mine.py"), "");
    write(temp.resolve("brute.o"), "");
    write(temp.resolve("brute.py"), "");
    Path second = write(temp.resolve("Reference.java"), "");

    withFolders("stress", program)
        .exits(2)
        .says("Reference.java and", "brute.py could be the reference");
    Files.move(second, temp.resolve("gen.py"));
    withFolders("stress", program).exits(2).says("gen.py could make the inputs");
    withFolders("stress", write(temp.resolve("alone/mine.py"), ""))
        .exits(2)
        .says("found no input.spec and no generator");
  }

  @Test
  void everySpecOfTheManualGeneratesLegalInputs() throws IOException {
    String page = Files.readString(CliProcess.ROOT.resolve("docs/specs.md"));
    List<String> specs =
        Pattern.compile("(?s)```spec\n(.*?)```")
            .matcher(page)
            .results()
            .map(block -> block.group(1))
            .toList();

    assertThat(specs).hasSizeGreaterThan(10);
    for (String text : specs) {
      InProcess.run(
              "generate --seed 1 --count 30 --spec",
              write(spec, text),
              "--out",
              temp.resolve("cases"))
          .succeeds();
      InProcess.run("validate --strict", temp.resolve("cases"), "--spec", spec).succeeds();
    }
  }
}
