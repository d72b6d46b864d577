package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every language of the table, with its real toolchain. Each folder under {@code languages} is a
 * program whose input says what to do: recurse deeply, make garbage, crash, spin, hoard memory, or
 * recurse endlessly.
 */
@EnabledIfSystemProperty(named = "casestream.everyLanguage", matches = "true")
class EveryLanguageTest extends JudgeFixture {
  private static final Path PROGRAMS = Path.of("src/test/resources/casestream/judge/languages");

  private enum Mode {
    DEEP("d", Verdict.AC),
    GARBAGE("g", Verdict.AC),
    CRASH("c", Verdict.RTE),
    SPIN("s", Verdict.TLE),
    HOARD("h", Verdict.MLE),
    ENDLESS("e", Verdict.MLE);

    final String input;
    final Verdict verdict;

    Mode(String input, Verdict verdict) {
      this.input = input;
      this.verdict = verdict;
    }
  }

  private static Program load(Path path, String language) throws Exception {
    return Program.load(path.toString(), List.of(), Optional.of(language), file -> false);
  }

  private Trial trial(Executable program, String mode, String answer, ResourceLimits limits)
      throws Exception {
    return judge.judgeInput(
        alone(program, limits), write("input", mode), write("answer", answer), GO_ON);
  }

  /** Unconfined and confined. */
  private static List<Sandbox> bothWays() {
    return Arrays.asList(null, Sandbox.PLAIN);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      textBlock =
          """
          c, c, main.c:9
          cpp, cpp, main.cpp:8
          java, java, Main.java:7
          python3, python, main.py:5
          pypy3, python, main.py:5
          rust, rust, main.rs:5
          kotlin, kotlin, Main.kt:6
          go, go, main.go:16
          javascript, javascript, main.js:3
          csharp, csharp, Program.cs:8
          haskell, haskell, Solution.hs:9
          ruby, ruby, main.rb:4
          """)
  void aFolderGetsEachVerdictInTheSandboxAndOutside(String language, String name, String crashPlace)
      throws Exception {
    Program source = load(PROGRAMS.resolve(name), language);
    // PyPy's frames are several times as large as those of the others.
    ResourceLimits usual =
        new ResourceLimits(Duration.ofSeconds(20), language.equals("pypy3") ? 512 : 160, 16);
    SoftAssertions all = new SoftAssertions();

    for (Sandbox sandbox : bothWays()) {
      Executable program = build(source, sandbox);
      for (Mode mode : Mode.values()) {
        ResourceLimits limits = mode == Mode.SPIN ? usual.withTime(Duration.ofMillis(200)) : usual;
        Trial trial = trial(program, mode.input, "200000 é", limits);
        all.assertThat(trial.verdict())
            .as("%s, confined %s: %s", mode, program.isConfined(), trial.detail())
            .isEqualTo(mode.verdict);
        if (mode == Mode.CRASH) {
          all.assertThat(trial.detail()).contains("planted").endsWith(", at " + crashPlace);
        }
      }
      all.assertThat(trial(program, Mode.DEEP.input, "1", usual).verdict()).isEqualTo(Verdict.WA);
      all.assertThat(program.fingerprint()).isPresent();
    }
    all.assertAll();
  }

  /** To testlib, the exit code of each of these crashes would mean a wrong answer. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          my 1.kt | fun main(a: Array<String>) = println(listOf(7)[a.size])
          my 1.go | package main; import "os"; import "fmt"; func main() { fmt.Print([]int{7}[len(os.Args) - 1]) }
          my 1.js | if (process.argv[2]) throw "text"; console.log(7)
          my 1.cs | class A { static void Main(string[] a) { System.Console.Write(new[] {7}[a.Length]); } }
          my 1.hs | import System.Environment; main = getArgs >>= print . ([7] !!) . length
          my 1.rb | puts [7].fetch(ARGV.size)
          """)
  void aFileRunsAndItsCrashIsNoRulingOfAChecker(String name, String text) throws Exception {
    Executable program = source(name, text);
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(Role.PROGRAM, program, Role.CHECKER, program),
            Convention.TESTLIB,
            List.of(),
            ROOMY);

    assertThat(output(program, "")).isEqualTo("7");
    assertThat(judge.judgeInput(setup, write("input", ""), write("answer", "7"), GO_ON).verdict())
        .isEqualTo(Verdict.JE);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({
    "c, bad.c, int main( {",
    "cpp, bad.cpp, int main() { return 0 }",
    "java, bad.java, class {",
    "python3, bad.py, def f(",
    "pypy3, bad.py, def f(",
    "rust, bad.rs, fn main( {",
    "kotlin, bad.kt, fun main( {",
    "go, bad.go, func main( {",
    "javascript, bad.js, function f( {",
    "csharp, bad.cs, class {",
    "haskell, bad.hs, main = (",
    "ruby, bad.rb, def f(",
    "go, library.go, package library",
    "haskell, library.hs, module Library where"
  })
  void whatMakesNoProgramIsACompileError(String language, String name, String text)
      throws Exception {
    Program program = load(write(name, text), language);

    for (Sandbox sandbox : bothWays()) {
      assertThatThrownBy(() -> build(program, sandbox))
          .isInstanceOfSatisfying(
              BuildException.class, e -> assertThat(e.isCompileError()).isTrue())
          .hasMessageContaining(name)
          .hasMessageNotContainingAny("Permission denied", "not implemented", "signal");
    }
  }

  @Test
  void anEntryPointChoosesAmongTheClassesOfCSharp() throws Exception {
    String main = "class %s { static void Main() { System.Console.Write(\"%1$s\"); } }";
    Path source = write("a.cs", main.formatted("A") + main.formatted("B"));
    PackageHints hints =
        new PackageHints(Optional.empty(), Optional.of("B"), Optional.empty(), Map.of());

    assertThat(output(build(Program.load(source, List.of(), hints)), "")).isEqualTo("B");
  }

  @ParameterizedTest
  @CsvSource({"javascript/main.js", "haskell/Solution.hs", "ruby/main.rb"})
  void aFileTakesItsModulesAlong(String main) throws Exception {
    assertThat(Program.load(PROGRAMS.resolve(main), List.of()).contents().files()).hasSize(2);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.rb | t = Thread.new { raise "planted" }; sleep 0.01 while t.alive?; puts 7
          a.hs | import Control.Concurrent; main = forkIO (error "planted") >> threadDelay 1 >> print 7
          """)
  void theDeathOfAnotherThreadIsARunTimeError(String name, String text) throws Exception {
    Trial trial = trial(source(name, text), "", "7", ROOMY);

    assertThat(trial.verdict()).isEqualTo(Verdict.RTE);
    assertThat(trial.detail()).contains("planted");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cgmp | a.c | #include <gmp.h>~int main() { mpz_t n; mpz_init_set_ui(n, 7); gmp_printf("%Zd", n); }
          cppgmp | a.cpp | #include <gmpxx.h>~int main() { gmp_printf("%s", mpz_class(7).get_str().c_str()); }
          """)
  void aVariantHasItsLibrary(String language, String name, String text) throws Exception {
    Program program = load(write(name, text.replace('~', '\n')), language);

    assertThat(output(build(program, Sandbox.PLAIN), "")).isEqualTo("7");
  }
}
