package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonTest {
  private static final String PROBLEM =
      """
      <problem short-name="sum">
        <judging input-file="" output-file="sum.out">
          <testset name="tests">
            <time-limit>1500</time-limit>
            <memory-limit>268435456</memory-limit>
            <input-path-pattern>tests/%02d</input-path-pattern>
            <answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests>
              <test method="manual" group="1" points="10.0"/>
              <test method="generated" cmd="gen 5  x" group="1" points="20.0"/>
              <test method="generated" cmd="gen 6" from-file="3" group="2" points="30"/>
              <test method="generated" cmd="gen 7" group="2" points="40"/>
            </tests>
            <groups>
              <group name="1" points-policy="each-test"/>
              <group name="2" points-policy="complete-group">
                <dependencies><dependency group="1"/></dependencies>
              </group>
            </groups>
          </testset>
        </judging>
        <files><executables>
          <executable><source path="files/gen.cpp" type="cpp.g++17"/></executable>
        </executables></files>
        <assets>
          <checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
          <validators><validator><source path="files/v.cpp" type="cpp.g++17"/></validator></validators>
          <solutions>
            <solution tag="wrong-answer"><source path="solutions/b.py" type="python.3"/></solution>
            <solution tag="main"><source path="solutions/a.cpp" type="cpp.g++17"/></solution>
          </solutions>
        </assets>
      </problem>
      """;

  @TempDir Path folder;

  @Test
  void testsLimitsAndProgramsAreRead() throws Exception {
    ProblemPackage problem = draft(PROBLEM).read();

    assertThat(problem.tests()).extracting(TestCase::name).containsExactly("01", "02", "03", "04");
    assertThat(problem.limits().time().stated()).contains(Duration.ofMillis(1500));
    assertThat(problem.limits().memoryMib()).hasValue(256);
    assertThat(problem.settings().inputFile()).isEmpty();
    assertThat(problem.settings().outputFile()).contains("sum.out");
    assertThat(problem.jury().generators()).containsOnlyKeys("02", "03", "04");
    assertThat(problem.jury().generators().get("02").args()).containsExactly("5", "x");
    assertThat(problem.jury().generators().get("03").file()).contains("3");
    assertThat(problem.tests().get(2).args().of(problem.jury().inputValidators().get(0)))
        .containsExactly("--testset", "tests", "--group", "2");
    assertThat(problem.submissions())
        .extracting(one -> one.name() + " " + one.expected().label())
        .containsExactly("solutions/a.cpp AC", "solutions/b.py WA");
    assertThat(problem.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC AC AC, 100 30 70",
    "AC AC AC WA, 30 30 0",
    "AC WA AC AC, 10 10 0",
    "AC*0.5 AC=7 AC AC, 82 12 70",
    "AC=50 AC AC AC, 'the checker gives 140 points, but the tests have only 100'"
  })
  void pointsFollowPoliciesAndDependencies(String outcomes, String points) throws Exception {
    assertThat(Outcomes.scored(draft(PROBLEM).read(), outcomes)).isEqualTo(points);
  }

  @ParameterizedTest
  @CsvSource({
    "wrong-answer, AC WA AC AC, true", "wrong-answer, AC WA TLE AC, false",
    "rejected, AC MLE AC AC, true", "rejected, AC AC AC AC, false",
    "memory-limit-exceeded, AC RTE AC AC, false",
        "time-limit-exceeded-or-accepted, AC AC AC AC, true"
  })
  void aTagIsARule(String tag, String outcomes, boolean met) throws Exception {
    ProblemPackage problem = draft(PROBLEM.replace("wrong-answer", tag)).read();

    assertThat(
            problem
                .submissions()
                .get(1)
                .expected()
                .breaches(Outcomes.of(problem, outcomes), Optional.empty())
                .isEmpty())
        .isEqualTo(met);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      </problem>           | ''                        | problem.xml
      <tests>              | <test-count>5</test-count><tests> | test-count is 5
          solutions/b.py       | solutions/a.cpp           | listed twice
          1500                 | soon                       | time-limit
      cmd="gen 7"          | cmd="other 7"             | needs the generator other
      cmd="gen 7"          | ''                        | no generator line makes it
      tag="main"           | tag="accepted"            | no solution has the tag main
      input-file=""        | run-count="2"             | run-count
      dependency group="1" | dependency group="9"      | depends on 9
      files/check.cpp      | ../check.cpp              | ../check.cpp
      <problem             | <!DOCTYPE p [<!ENTITY e "x">]><problem | DOCTYPE
      """)
  void whatCannotBeJudgedIsNamed(String text, String replacement, String cause) throws Exception {
    assertThatThrownBy(draft(PROBLEM.replace(text, replacement))::read)
        .isInstanceOf(PackageException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aGroupAlsoNeedsWhatItsDependenciesNeed() throws Exception {
    String chain =
        PROBLEM
            .replace("group=\"2\" points=\"40\"", "group=\"3\" points=\"40\"")
            .replace(
                "</groups>",
                "<group name='3'><dependencies><dependency group='2'/></dependencies></group></groups>");

    assertThat(Outcomes.scored(draft(chain).read(), "WA AC AC AC")).isEqualTo("20 20 0 0");
  }

  @Test
  void itMayBeSavedAsUtf16WhateverItDeclares() throws Exception {
    PackageDraft draft = draft("");
    Files.writeString(
        folder.resolve("problem.xml"),
        "<?xml version='1.0' encoding='utf-8'?>" + PROBLEM,
        StandardCharsets.UTF_16);

    assertThat(draft.read().tests()).hasSize(4);
  }

  private PackageDraft draft(String problem) throws IOException {
    return new PackageDraft(folder)
        .file("problem.xml", problem)
        .files(
            "tests/01",
            "files/gen.cpp",
            "files/check.cpp",
            "files/v.cpp",
            "solutions/a.cpp",
            "solutions/b.py");
  }
}
