package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import casestream.packages.generators.GeneratorCommand;
import casestream.packages.generators.PlannedTest;
import casestream.packages.generators.Solution;
import casestream.packages.generators.TestPlan;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestPlanTest {
  @TempDir Path folder;

  @BeforeEach
  void writeThePrograms() throws IOException {
    new PackageDraft(folder)
        .files(
            "generators/g.py",
            "generators/lib.py",
            "generators/kept/a.in",
            "generators/kept/a.png",
            "submissions/accepted/a.py");
  }

  private TestPlan read(String yaml) throws Exception {
    new PackageDraft(folder).file("generators/generators.yaml", yaml);
    return TestPlan.read(folder, Map.of("most", "50"));
  }

  /** A file whose secret group has these entries, in flow style. */
  private List<PlannedTest> secret(String data) throws Exception {
    return read("data: {secret: {data: " + data + "}}").tests();
  }

  private static List<String> names(List<PlannedTest> tests) {
    return tests.stream().map(PlannedTest::name).toList();
  }

  @Test
  void testsInListsAreNumberedThroughTheFileAndGroupsWithinTheirList() throws Exception {
    TestPlan plan =
        read(
            """
        data:
          secret:
            data:
              - first: g.py
              - small:
                  data:
                    z: g.py
                    b: {data: [{"": g.py}]}
              - many: {generate: "g.py {count}", count: 7}
              - large: {data: [{~: g.py}]}
          sample:
            data:
              - "": {in: 1}
        """);
    assertThat(names(plan.tests()))
        .hasSize(12)
        .startsWith(
            "sample/01",
            "secret/02-first",
            "secret/1-small/b/03",
            "secret/1-small/z",
            "secret/04-many-1")
        .endsWith("secret/10-many-7", "secret/2-large/11");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 | t-1 t-2",
        "[9, 10] | t-09 t-10",
        "[7, -30] | t-7 t--30",
        "-1..=1 | t--1 t-00 t-01"
      })
  void countsNameTheirTests(String count, String expected) throws Exception {
    assertThat(names(secret("{t: {generate: 'g.py {count}', count: " + count + "}}")))
        .containsExactly(
            Stream.of(expected.split(" ")).map(name -> "secret/" + name).toArray(String[]::new));
  }

  /** Each seed was worked out with Python's hashlib, by the formula that BAPCtools documents. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "' g.py {seed} ' | 522329072",
        "{generate: 'g.py  {seed:2}', random_salt: abc} | 1552210160",
        "{generate: 'g.py {seed} {count}', count: [1]} | 191425195",
        "{generate: 'g.py {seed} {count}', count: [2]} | 1108298469",
        "{generate: 'g.py {seed} {count}', count: [-2]} | 100884659"
      })
  void seedsAreThoseOfBapctools(String test, long seed) throws Exception {
    assertThat(secret("{t: " + test + "}").get(0).generator().orElseThrow().seed()).isEqualTo(seed);
  }

  @Test
  void aLineIsSplitAsByAShellAndNothingIsExpanded() throws Exception {
    TestPlan plan =
        read(
            """
        generators: {both: [g.py, lib.py]}
        data:
          secret:
            retries: 3
            data:
              t: |
                both 'a b' "c\\"\\d"x \\ e '' $HOME * # {{most}}
                {name} s={seed:4}
        """);
    GeneratorCommand command = plan.tests().get(0).generator().orElseThrow();
    assertThat(command.args())
        .containsExactly(
            "a b", "c\"\\dx", " e", "", "$HOME", "*", "#", "50", "testcase", "s={seed}");
    assertThat(command.files())
        .containsExactly(folder.resolve("generators/g.py"), folder.resolve("generators/lib.py"));
    assertThat(command.attempts()).isEqualTo(3);
  }

  @Test
  void textsStayAsWrittenAndEndTheirLastLine() throws Exception {
    PlannedTest test =
        secret("{t: {copy: kept/a, in: 010, ans: no, out: '', yaml: {args: ['1.50']}}}").get(0);
    assertThat(test.texts())
        .containsOnly(
            entry("in", "010\n"),
            entry("ans", "no\n"),
            entry("out", ""),
            entry("yaml", "{args: ['1.50']}\n"));
    assertThat(test.copied()).containsOnlyKeys("in", "png");
  }

  @Test
  void includedAndRepeatedTestsLinkToTheirOriginals() throws Exception {
    TestPlan plan =
        read(
            """
        data:
          sample: {data: {s: {in: 1, count: 2}}}
          secret:
            data:
              a: {include: [sample], data: {t: g.py}}
              b: {include: [a, sample]}
        """);
    assertThat(plan.tests())
        .extracting(test -> test.name() + test.original().map(" "::concat).orElse(""))
        .containsExactly(
            "sample/s-1",
            "sample/s-2 sample/s-1",
            "secret/a/t",
            "secret/a/s-1 sample/s-1",
            "secret/a/s-2 sample/s-1",
            "secret/b/t secret/a/t",
            "secret/b/s-1 sample/s-1",
            "secret/b/s-2 sample/s-1");
  }

  @Test
  void theSolutionIsInheritedUnlessItIsSetAgain() throws Exception {
    TestPlan plan =
        read(
            "data: {sample: {data: {s: g.py}}, secret: {solution: /submissions/accepted/a.py, data: {a: g.py, b: {generate: g.py, solution: ~}}}}");
    assertThat(plan.tests())
        .extracting(PlannedTest::solution)
        .containsExactly(
            new Solution.Unnamed(),
            new Solution.Named(folder.resolve("submissions/accepted/a.py")),
            new Solution.None());
  }

  @Test
  void aFileFromAWindowsEditorGivesTheSamePlan() throws Exception {
    String yaml =
        "data:\n  secret:\n    test_group.yaml:\n      args: [x]\n    data:\n      t:\n        in: |\n          1\n          2\n      u: |\n        g.py\n        {seed}\n";
    assertThat(read("\uFEFF" + yaml.replace("\n", "\r\n"))).isEqualTo(read(yaml));
  }

  @Test
  void eachKeyWithoutEffectIsNamed() throws Exception {
    TestPlan plan =
        read(
            "visualizer: /v\ndata:\n  secrets: {data: {}}\n  secret: {data: {t: {in: 1, match: x, cuont: 2}}}");
    assertThat(String.join("\n", plan.warnings()))
        .contains(
            "the key visualizer is not supported",
            "line 3: secrets is not built",
            "the key match is not supported",
            "line 4: the key cuont is unknown");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{t: {genrate: g.py}} | secret/t is neither a test nor a group: the key genrate is unknown",
        "{t: ~} | expected a generator's line",
        "{t: h.py} | there is no",
        "{t: {copy: kept/b}} | kept/b.in to copy",
        "{t: {ans: 1}} | has no input",
        "{t: {generate: g.py, in: 1}} | both a generator and an input",
        "{t: {in: 1, data: {}}} | the key data is for a group",
        "{t: 'g.py {seed} {seed:2}'} | {seed} only once",
        "{t: 'g.py {count}'} | has no key count",
        "{t: 'g.py ''a'} | a quote is not closed",
        "{t: {in: 1, count: 0}} | from 1 to 100000 tests",
        "{t: {in: 1, count: 999999999999}} | from 1 to 100000 tests",
        "{t: {in: 1, count: [1, 1]}} | different whole numbers",
        "{t: {in: 1, solution: submissions/accepted/a.py}} | path from the package",
        "{t: {in: 1, retries: 0}} | expected retries from 1",
        "{../t: g.py} | cannot be the name",
        "{test_group: g.py} | cannot be the name",
        "{t: g.py, t: g.py} | occurs twice",
        "{t-1: g.py, t: {in: 1, count: 1}} | two tests would be called secret/t-1",
        "[{t: ~, in: 1}] | indented further",
        "{g: {include: [later]}, later: g.py} | no earlier test or group",
        "&self {g: {data: *self}} | at most 20 deep"
      })
  void aFaultIsRefusedWithItsLineAndCause(String data, String cause) {
    assertThatThrownBy(() -> secret(data))
        .isInstanceOf(PackageException.class)
        .hasMessageContainingAll("generators.yaml: line 1: ", cause);
  }
}
