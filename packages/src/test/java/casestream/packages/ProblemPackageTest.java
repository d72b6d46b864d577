package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.packages.model.Jury;
import casestream.packages.model.PackageLimits;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestCase;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemPackageTest {
  @TempDir Path folder;

  @Test
  void plainFolderTakesEitherKindOfAnswer() throws Exception {
    ProblemPackage plain =
        new PackageDraft(folder)
            .files("b.in", "b.ans", "b.out", "a b/1.in", "a b/1.out", ".git/HEAD")
            .read();
    assertThat(plain.format()).isEqualTo(ProblemPackage.Format.FOLDER);
    assertThat(plain.tests()).extracting(TestCase::name).containsExactly("a b/1", "b");
    assertThat(plain.tests())
        .extracting(TestCase::answer)
        .containsExactly(folder.resolve("a b/1.out"), folder.resolve("b.ans"));
    assertThat(plain.limits().time().stated()).isEmpty();
    assertThat(plain.warnings()).singleElement().asString().contains("b.out");
  }

  @Test
  void testsComeInTheOrderOfTheirBaseNames() throws Exception {
    ProblemPackage problem =
        PackageDraft.legacy(folder, "")
            .tests("secret/g-2", "secret/g/9", "secret/g/10", "secret/1-big", "sample/z")
            .files("data/sample/z.out", "data/sample/z.in.statement")
            .read();
    assertThat(problem.tests())
        .extracting(TestCase::name)
        .containsExactly(
            "sample/z", "secret/1", "secret/1-big", "secret/g/10", "secret/g/9", "secret/g-2");
    assertThat(problem.tests().get(0).answer()).hasFileName("z.ans");
  }

  @Test
  void legacyFlagsFollowTheProblemsOwnAndComeFromTheNearestGroup() throws Exception {
    ProblemPackage problem =
        PackageDraft.legacy(folder, "validator_flags: case_sensitive")
            .tests("secret/a/1", "secret/b/1")
            .file("data/testdata.yaml", "output_validator_flags: float_tolerance 1e-6")
            .file("data/secret/a/testdata.yaml", "on_reject: continue")
            .file("data/secret/b/testdata.yaml", "output_validator_flags: {name: v, flags: x}")
            .read();
    assertThat(problem.tests())
        .extracting(test -> String.join(" ", test.args().compare()))
        .containsExactly(
            "case_sensitive float_tolerance 1e-6",
            "case_sensitive float_tolerance 1e-6",
            "case_sensitive x");
  }

  @Test
  void argumentsStayAsWrittenAndATestMayReplaceThem() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .tests("secret/2")
            .file("data/secret/test_group.yaml", "output_validator_args: [010, 1.50, no, a b]")
            .file("data/secret/2.yaml", "output_validator_args: []")
            .read();
    assertThat(problem.tests().get(0).args().compare()).containsExactly("010", "1.50", "no", "a b");
    assertThat(problem.tests().get(1).args().compare()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      input_validator_args: [x]                   | x | x
      input_validator_args: {a: [x]}              | x | ''
      input_validator_flags: x                    | x | x
      input_validator_flags: {name: b, flags: x}  | '' | x
      """)
  void inputValidatorsGetTheirOwnArguments(String yaml, String first, String second)
      throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .files("input_validators/a.py", "input_validators/b/b.cpp", "input_validators/lib.h")
            .file("data/secret/test_group.yaml", yaml)
            .read();
    assertThat(problem.jury().inputValidators())
        .extracting(validator -> String.join(" ", problem.tests().get(0).args().of(validator)))
        .containsExactly(first, second);
  }

  @ParameterizedTest
  @CsvSource({
    "'validation: custom', output_validators/v/v.cpp, output_validators/v",
    "'validation: custom', output_validators/v.py, output_validators/v.py",
    "'problem_format_version: 2025-09', output_validator/v.cpp, output_validator",
    "'problem_format_version: 2023-07-draft', output_validator/v/v.cpp, output_validator/v"
  })
  void checkerIsFoundInEachLayout(String settings, String file, String checker) throws Exception {
    assertThat(
            PackageDraft.legacy(folder, settings)
                .files(file)
                .read()
                .jury()
                .checker()
                .map(ProgramSource::path))
        .contains(folder.resolve(checker));
  }

  @Test
  void nameAndLimitsAreRead() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(
                folder, "name: {sv: Hej, en: Hi}\nlimits: {time_limit: 1.5, memory: 64}")
            .file(".timelimit", "9")
            .read();
    assertThat(problem.name()).isEqualTo("Hi");
    assertThat(problem.limits().time().stated()).contains(Duration.ofMillis(1500));
    assertThat(problem.limits().memoryMib()).hasValue(64);
    assertThat(problem.limits().outputMib()).hasValue(8);
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void theFormatsDefaultsStandForLimitsThatAreLeftOut() throws Exception {
    PackageLimits limits =
        PackageDraft.current(folder, "limits: {validation_memory: 4000}").read().limits();

    assertThat(limits.memoryMib()).hasValue(2048);
    assertThat(limits.jury()).contains(new PackageLimits.ForJury(Duration.ofSeconds(60), 4000, 8));
  }

  @Test
  void aTestHasItsArgumentsWithConstantsAndItsFiles() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "constants: {most: 5}")
            .file("data/secret/1.yaml", "args: [-n, '{{most}}']")
            .files("data/secret/1.files/extra.in")
            .read();

    assertThat(problem.tests()).hasSize(1);
    assertThat(problem.tests().get(0).args().program()).containsExactly("-n", "5");
    assertThat(problem.tests().get(0).files()).contains(folder.resolve("data/secret/1.files"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      legacy  | validation: custom interactive                          | true  | 1
      2025-09 | type: multi-pass                                        | false | 2
      2025-09 | type: [interactive, multi-pass]; limits: {validation_passes: 3} | true  | 3
      """)
  void theTypeSaysHowTheOutputValidatorRuns(
      String version, String settings, boolean talks, int passes) throws Exception {
    Jury jury =
        PackageDraft.legacy(
                folder, "problem_format_version: " + version + "\n" + settings.replace("; ", "\n"))
            .files("output_validators/v.py")
            .read()
            .jury();

    assertThat(jury.interactor().isPresent()).isEqualTo(talks);
    assertThat(jury.checker().isPresent()).isEqualTo(!talks);
    assertThat(jury.passes()).isEqualTo(passes);
  }

  @Test
  void timelimitFileStatesALegacyLimit() throws Exception {
    assertThat(
            PackageDraft.legacy(folder, "")
                .file(".timelimit", "2.5\n")
                .read()
                .limits()
                .time()
                .stated())
        .contains(Duration.ofMillis(2500));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      legacy  | ''                                      | 0   | 1000
      legacy  | ''                                      | 401 | 3000
      legacy  | time_multiplier: 2.5                    | 800 | 2000
      2025-09 | ''                                      | 501 | 2000
      2025-09 | time_resolution: 0.1                    | 150 | 300
      2025-09 | time_multipliers: {ac_to_time_limit: 4} | 600 | 3000
      """)
  void limitIsDerivedByTheVersionsRule(String version, String limits, long slowest, long millis)
      throws Exception {
    String settings = "problem_format_version: %s\nlimits: {%s}".formatted(version, limits);
    assertThat(
            PackageDraft.legacy(folder, settings)
                .read()
                .limits()
                .time()
                .derive(Duration.ofMillis(slowest)))
        .hasMillis(millis);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "input_validators/a.viva",
        "answer_validators/a.py",
        "data/invalid_output/a.in",
        "data/secret/a b.in",
        "submissions/slow/a.py",
        "input_validator/a.py",
        "output_validater/a.py",
        "submissions.yaml",
        "data/secret/testgroup.yaml",
        "data/secret/1.yml",
        "data/secret/7.yaml",
        "data/secret/7.files/a",
        "data/secret/empty/test_group.yaml",
        "submissions/a.py"
      })
  void skippedPartIsNamed(String file) throws Exception {
    ProblemPackage problem = PackageDraft.current(folder, "").files(file).read();
    assertThat(problem.tests()).hasSize(1);
    assertThat(problem.jury().inputValidators()).isEmpty();
    assertThat(problem.submissions()).isEmpty();
    assertThat(problem.warnings())
        .singleElement()
        .asString()
        .startsWith(folder.resolve(file).getParent().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      problem.yaml                 | scoring: {objectiv: min} | objectiv
      data/secret/testdata.yaml    | accept_score: 5          | accept_score
      """)
  void keyWithNoEffectIsNamed(String file, String text, String key) throws Exception {
    assertThat(PackageDraft.legacy(folder, "").file(file, text).read().warnings())
        .singleElement()
        .asString()
        .contains(key, "ignored");
  }

  @Test
  void examplePackageIsReadWithNothingSkipped() throws Exception {
    ProblemPackage example = PackageReader.read(Path.of("../examples/package"));
    assertThat(example.warnings()).isEmpty();
    assertThat(example.jury().checker().map(ProgramSource::path)).isPresent();
    assertThat(example.submissions())
        .extracting(submission -> submission.expected().label())
        .containsExactly("AC", "AC", "RTE", "TLE", "WA");
  }
}
