package casestream.packages;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.packages.model.PackageException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      legacy  | validation: custom score        | needs type: scoring
          2025-09 | type: [pass-fail, scoring]      | but found both
          2025-09 | constants: {most: {text: five}} | most has no value
      2025-09 | type: submit-answer             | submit-answer problems
      2025-09 | type: riddle                    | unknown type
      2025-09 | validator_flags: case_sensitive | belongs to the legacy format
      2031-01 | name: x                         | unknown problem_format_version 2031-01
      legacy  | name: a: b                      | bad YAML on line 2
      legacy  | name: !!java.io.File x          | bad YAML
      legacy  | name: !!int x                   | bad YAML
      legacy  | limits: 3                       | expected limits to hold keys
      legacy  | limits: {memory: lots}          | positive number for memory
      legacy  | limits: {memory: 0.5}           | whole number for memory
      2025-09 | limits: {time_limit: -1}        | positive number for time_limit
      """)
  void problemSettingIsNamed(String version, String setting, String cause) throws Exception {
    assertRefused(
        PackageDraft.legacy(folder, "problem_format_version: " + version + "\n" + setting),
        "problem.yaml",
        cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      data/secret/2.in             | ''                          | no .ans
      data/secret/2.ans            | ''                          | no .in
      data/secret/test_group.yaml  | max_score: 5                | needs type: scoring
          data/secret/test_group.yaml  | static_validation_score: 5  | static validators
      data/secret/1.yaml           | args: ["a\\0"]              | NUL
          data/testdata.yaml           | grading: custom              | custom graders
      data/testdata.yaml           | grader_flags: ignore_sample | ignore_sample
      submissions/submissions.yaml | a/**: {}                    | pattern
      .timelimit                   | soon                        | positive number
      """)
  void fileIsNamed(String file, String text, String cause) throws Exception {
    assertRefused(PackageDraft.current(folder, "").file(file, text), file, cause);
  }

  @Test
  void staticValidatorIsNamed() throws Exception {
    assertRefused(
        PackageDraft.current(folder, "").files("static_validator/a.py"),
        "static_validator",
        "not supported");
  }

  @Test
  void declaredCheckerMustBeExactlyOne() throws Exception {
    PackageDraft draft = PackageDraft.legacy(folder, "validation: custom");
    assertRefused(draft, "output_validators", "missing");
    assertRefused(
        draft.files("output_validators/a.py", "output_validators/b.py"),
        "output_validators",
        "a.py, b.py");
  }

  @Test
  void undeclaredLegacyCheckerIsNeitherUsedNorIgnored() throws Exception {
    assertRefused(
        PackageDraft.legacy(folder, "").files("output_validators/a.py"),
        "problem.yaml",
        "validation: custom");
  }

  @Test
  void plainFolderNeedsWholeTests() throws Exception {
    assertRefused(new PackageDraft(folder), "", "no tests");
    assertRefused(new PackageDraft(folder).files("a.ans"), "a.ans", "no .in");
    assertRefused(new PackageDraft(folder.resolve("absent")), "absent", "no such folder");
  }

  @Test
  void circleOfLinksEnds() throws Exception {
    PackageDraft draft = PackageDraft.legacy(folder, "");
    Files.createSymbolicLink(folder.resolve("data/secret/up"), Path.of("."));
    assertThatThrownBy(draft::read).hasMessageContaining("circle");
  }

  private void assertRefused(PackageDraft draft, String file, String cause) {
    assertThatThrownBy(draft::read)
        .isInstanceOf(PackageException.class)
        .hasMessageStartingWith(folder.resolve(file) + ": ")
        .hasMessageContaining(cause);
  }
}
