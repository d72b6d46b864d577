package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import casestream.packages.files.TestInputs;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files are tests, for judging and for the commands that take only inputs. */
class TestFileRuleTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"2.IN, 2.OUT", "2.IN, 2.ans", "2.in, 2.Ans", "Big.In, big.out"})
  void inputAndAnswerMayBeInAnyLetterCase(String input, String answer) throws Exception {
    ProblemPackage plain = new PackageDraft(folder).files("1.in", "1.ans", input, answer).read();
    assertThat(plain.tests())
        .extracting(test -> relative(test.input()) + " " + relative(test.answer()))
        .containsExactly("1.in 1.ans", input + " " + answer);
    assertThat(plain.warnings()).isEmpty();
    assertThat(inputs()).containsExactly("1.in", input);
  }

  @Test
  void testsWhoseNamesDifferInLetterCaseKeepTheirOwnAnswers() throws Exception {
    assumeLetterCaseMatters();
    PackageDraft draft = new PackageDraft(folder).files("A.in", "A.ans", "a.in");
    assertRefused(draft, "a.in", "no .ans");
    assertThat(draft.files("a.ans").read().tests())
        .extracting(test -> relative(test.answer()))
        .containsExactly("A.ans", "a.ans");
  }

  @ParameterizedTest
  @CsvSource({
    "data/secret/1.IN, data/secret/1.IN",
    "data/secret/1.ANS, data/secret/1.ANS",
    "data/secret/1.YAML, data/secret/1.YAML",
    "data/Secret/2.in, data/Secret"
  })
  void twoSpellingsOfOneNameAreAmbiguous(String file, String named) throws Exception {
    assumeLetterCaseMatters();
    assertRefused(
        PackageDraft.current(folder, "").files("data/secret/1.yaml", file), named, "ambiguous");
  }

  @Test
  void metadataOfMacosIsLeftOutWithoutAWord() throws Exception {
    ProblemPackage problem =
        PackageDraft.legacy(folder, "")
            .files("data/secret/._1.in", "data/secret/._1.ans", "data/secret/.DS_Store")
            .files("data/__MACOSX/secret/1.in", "data/secret/__MACOSX/2.in", "data/secret/Icon\r")
            .files("submissions/accepted/._a.py", "submissions/accepted/__MACOSX/._a.py")
            .read();
    assertThat(problem.tests()).extracting(TestCase::name).containsExactly("secret/1");
    assertThat(problem.submissions()).isEmpty();
    assertThat(problem.warnings()).isEmpty();
    assertThat(inputs()).containsExactly("data/secret/1.in");
  }

  @Test
  void hiddenInputsAreFoundAndJudgingNamesThem() throws Exception {
    ProblemPackage plain =
        new PackageDraft(folder).files("1.in", "1.ans", ".2.in", ".old/3.in", ".git/HEAD").read();
    assertThat(plain.tests()).hasSize(1);
    assertThat(plain.warnings())
        .containsExactly(
            folder.resolve(".2.in") + ": not judged, because it is hidden",
            folder.resolve(".old") + ": not judged, because it is hidden");
    assertThat(inputs()).containsExactly(".2.in", ".old/3.in", "1.in");
  }

  @Test
  void foldersAndSettingsOfAPackageMayBeInAnyLetterCase() throws Exception {
    ProblemPackage problem =
        new PackageDraft(folder)
            .file("Problem.yaml", "problem_format_version: 2025-09")
            .files("Data/Secret/1.IN", "Data/Secret/1.ans", "Data/Secret/2.in", "Data/Secret/2.ANS")
            .files("Data/sample/1.in", "Data/sample/1.ans", "Input_Validators/v.py")
            .file("Data/Secret/Test_Group.yaml", "output_validator_args: [group]")
            .file("Data/Secret/2.YAML", "output_validator_args: [own]")
            .read();
    assertThat(problem.tests())
        .extracting(test -> test.name() + test.args().compare())
        .containsExactly("sample/1[]", "secret/1[group]", "secret/2[own]");
    assertThat(problem.jury().inputValidators()).hasSize(1);
    assertThat(problem.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data/secret/2.in",
        "data/secret/2.ans",
        "data/secret/1.yaml",
        "data/secret/group",
        "data/sample",
        "data/testdata.yaml",
        "submissions",
        "submissions/accepted",
        "submissions/accepted/a.py",
        "submissions/accepted/a/part.py",
        "input_validators",
        "input_validators/v.py",
        "output_validator",
        ".timelimit"
      })
  void danglingLinkInAPackageIsNamed(String name) throws Exception {
    PackageDraft draft = PackageDraft.current(folder, "");
    link(name, "gone");
    assertRefused(draft, name, "a link whose target is missing");
  }

  @Test
  void danglingAnswerIsNotReplacedByTheOtherKindOfAnswer() throws Exception {
    link("1.ans", "gone");
    assertRefused(new PackageDraft(folder).files("1.in", "1.out"), "1.ans", "target is missing");
  }

  @Test
  void inputsIncludeTheDanglingLinksThatMayStandForInputs() throws Exception {
    new PackageDraft(folder).files("a/1.in", "a-b.in");
    for (String name : List.of("2.in", "group", "a/1.ans", ".venv/python")) {
      link(name, "gone");
    }
    assertThat(inputs()).containsExactly("2.in", "a-b.in", "a/1.in", "group");
  }

  @Test
  void circularLinksAreNamed() throws Exception {
    PackageDraft draft = new PackageDraft(folder).files("1.in", "1.ans");
    link("self", "self");
    assertRefused(draft, "self", "circle");
    link("g/up", "..");
    assertRefused(draft, "g/up", "circle");
    assertThatThrownBy(this::inputs).hasMessageContaining("g/up: links lead in a circle");
  }

  private void assumeLetterCaseMatters() throws IOException {
    Files.createFile(folder.resolve("probe"));
    assumeFalse(Files.exists(folder.resolve("PROBE")));
  }

  private void link(String name, String target) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.createSymbolicLink(folder.resolve(name), Path.of(target));
  }

  private List<String> inputs() throws IOException, PackageException {
    return TestInputs.under(folder).stream().map(this::relative).toList();
  }

  private String relative(Path file) {
    return folder.relativize(file).toString();
  }

  private void assertRefused(PackageDraft draft, String file, String cause) {
    assertThatThrownBy(draft::read)
        .isInstanceOf(PackageException.class)
        .hasMessageStartingWith(folder.resolve(file) + ": ")
        .hasMessageContaining(cause);
  }
}
