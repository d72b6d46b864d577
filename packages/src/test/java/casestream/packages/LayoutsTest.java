package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "10, 10.a, 2, 2.a",
    "input10.txt, output10.txt, input2.txt, output2.txt",
    "input/input10.txt, output/output10.txt, input/INPUT2.TXT, output/Output2.txt"
  })
  void numberedTestsArePairedInNumericOrder(
      String later, String itsAnswer, String first, String answer) throws Exception {
    ProblemPackage plain = new PackageDraft(folder).files(later, itsAnswer, first, answer).read();

    assertThat(plain.tests())
        .flatExtracting(TestCase::input, TestCase::answer)
        .isEqualTo(Stream.of(first, answer, later, itsAnswer).map(folder::resolve).toList());
    assertThat(plain.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"02, an input with no answer", "02.a, an answer with no input"})
  void halfANumberedTestIsRefused(String file, String cause) throws Exception {
    assertThatThrownBy(new PackageDraft(folder).files("01", "01.a", file)::read)
        .hasMessageStartingWith(folder.resolve(file) + ": " + cause);
  }

  @ParameterizedTest
  @CsvSource({"task.yaml, CMS", "info.toml, Library Checker", "init.yml, DMOJ"})
  void anotherToolIsNamed(String marker, String tool) throws Exception {
    PackageDraft draft = new PackageDraft(folder).files(marker);

    assertThatThrownBy(draft::read).hasMessageContaining("looks like a problem for " + tool);
    assertThat(draft.files("1.in", "1.out").read().warnings())
        .singleElement()
        .asString()
        .contains(tool, "checker");
  }

  @Test
  void aContestsPackagesAreFoundAndNotSearchedFurther() throws Exception {
    new PackageDraft(folder)
        .files(
            "b/problem.yaml",
            "b/old/problem.yaml",
            "day1/a/problem.xml",
            "notes/x.txt",
            "e/problem.yml",
            ".git/c/problem.yaml");

    assertThat(PackageReader.packagesIn(folder))
        .containsExactly(folder.resolve("b"), folder.resolve("day1/a"), folder.resolve("e"));
    assertThat(PackageReader.packagesIn(folder.resolve("b"))).isEmpty();
  }
}
