package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.program.BuildException;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs as the ICPC package format describes them. */
class PackageProgramTest extends JudgeFixture {
  private Program load(String name, String language, String entryPoint) throws Exception {
    PackageHints hints =
        new PackageHints(
            Optional.ofNullable(language),
            Optional.ofNullable(entryPoint),
            Optional.of(folder.resolve("include")),
            Map.of("n", "7", "n.tex", "$\\é$"));
    return Program.load(
        folder.resolve(name), List.of(), hints, file -> file.toString().contains("include"));
  }

  private String printedBy(String name, String language, String entryPoint) throws Exception {
    return output(build(load(name, language, entryPoint)), "");
  }

  @Test
  void aLanguageOverridesTheExtensionAndTheFirstLine() throws Exception {
    write("a.txt", "#!/usr/bin/python2\nprint(7 / 2)");
    write("b.cpp", "#include <stdio.h>\nint main() { int new = 4; printf(\"%d\", new); }");

    assertThat(printedBy("a.txt", "python3", null)).isEqualTo("3.5");
    assertThat(printedBy("b.cpp", "c", null)).isEqualTo("4");
    assertThat(load("a.txt", "pypy3", null).contents().language().id()).isEqualTo("PYPY");
  }

  @Test
  void anUnknownLanguageIsNamedAndIsNoCompileError() throws Exception {
    write("a.py", "");

    assertThatThrownBy(() -> load("a.py", "cobol", null))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isFalse())
        .hasMessageContaining("a.py: the language 'cobol' is not supported");
  }

  @Test
  void anEntryPointIsAFileOrAClass() throws Exception {
    write("p/__main__.py", "print('default')");
    write("p/other.py", "print('other')");
    String main =
        "class %s { public static void main(String[] a) { System.out.print(\"%1$s\"); } }";
    write("j/A.java", main.formatted("A") + main.formatted("Main") + main.formatted("Z"));

    assertThat(printedBy("p", null, null)).isEqualTo("default");
    assertThat(printedBy("p", null, "other.py")).isEqualTo("other");
    assertThat(printedBy("j", null, "Z")).isEqualTo("Z");
    assertThatThrownBy(() -> load("p", null, "gone.py")).hasMessageContaining("'gone.py'");
  }

  @Test
  void includedFilesReplaceTheProgramsAndMayHoldItsEntryPoint() throws Exception {
    write("include/python3/__main__.py", "import sol, part\nprint(sol.N, part.N)");
    write("include/python3/part.py", "N = 'included'");
    write("include/default/sol.py", "N = 'default'");
    write("p/sol.py", "N = 'own'");
    write("p/part.py", "N = 'replaced'");

    assertThat(printedBy("p", null, null)).isEqualTo("own included");
    assertThat(printedBy("p/sol.py", null, null)).isEqualTo("own included");
  }

  @Test
  void anIncludedFileTakesNoOtherSubmissionAlong() throws Exception {
    write("include/python3/__main__.py", "import sol");
    write("p/sol.py", "");
    write("p/other.py", "");

    assertThat(load("p/other.py", null, null).contents().files())
        .containsOnlyKeys("__main__.py", "other.py");
  }

  @Test
  void includedSourcesAreCompiledAndDataIsInTheWorkingFolder() throws Exception {
    write("include/default/data/n.txt", "{{n}}");
    write("include/default/twice.h", "int twice(int);");
    write(
        "include/default/driver.c",
        """
        #include <stdio.h>
        #include "twice.h"
        int main() { printf("%d", twice(fgetc(fopen("data/n.txt", "r")) - '0')); }
        """);
    write("a.c", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }");

    assertThat(printedBy("a.c", null, null)).isEqualTo("14");
  }

  @Test
  void onlyDefinedConstantsAreReplaced() throws Exception {
    write("a.py", "{{n}} {{n.value}} {{n.tex}} {{m}} {{n.other}} {{{n}}} {{ n }}");

    assertThat(load("a.py", null, null).contents().member("a.py").bytes())
        .asString(UTF_8)
        .isEqualTo("7 7 $\\é$ {{m}} {{n.other}} {7} {{ n }}");
  }

  @Test
  void aPythonPackageImportsItsPartsInEveryWay() throws Exception {
    write("check/__init__.py", "A = 1");
    write("check/part.py", "B = 2");
    write(
        "check/__main__.py",
        """
        from . import A
        from .part import B
        import part, check.part, sys
        if __name__ == '__main__': print(A, B, part.B, check.part.B, sys.argv[1:])
        """);

    assertThat(printedBy("check", null, null)).isEqualTo("1 2 2 2 []");
  }

  @Test
  void cppOfEitherStandardCompilesAndAMistakeInTheNewerIsShownAlone() throws Exception {
    String start =
        "#include <stdio.h>\n#include <string_view>\nusing namespace std;\nint main() { ";
    write("old.cpp", start + "printf(\"%d\", int(__cplusplus / 100)); }");
    write("new.cpp", start + "printf(\"%d\", int(23 + 0 * \"a\"sv.contains('a'))); }");
    Path wrong = write("wrong.cpp", start + "\"a\"sv.contains('a'); mistyped(); }");

    assertThat(printedBy("old.cpp", null, null)).isEqualTo("2020");
    assertThat(printedBy("new.cpp", null, null)).isEqualTo("23");
    assertThatThrownBy(() -> build(Program.load(wrong, List.of())))
        .hasMessageContaining("mistyped")
        .hasMessageNotContaining("no member");
    assertThatThrownBy(() -> build(Program.load(folder.resolve("new.cpp"), List.of("-std=c++20"))))
        .isInstanceOf(BuildException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "Echo.scala, object Echo, neither machine code nor a script",
    "check.viva, <n>;, neither machine code nor a script",
    "a.exe, MZ~~, a Windows program",
    "a, MZ~~, a Windows program"
  })
  void aRunBitMakesNoShellScript(String name, String text, String reason) throws Exception {
    assertThat(write(name, text.replace('~', '\0')).toFile().setExecutable(true)).isTrue();

    assertThatThrownBy(() -> load(name, null, null))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isFalse())
        .hasMessageContainingAll(name, reason);
    assertThatThrownBy(() -> command("'" + folder.resolve(name) + "' 5"))
        .hasMessageContainingAll(name, reason);
  }

  @ParameterizedTest
  @CsvSource({
    "Echo.kt, fun main() {}, KOTLIN",
    "check.hs, main = pure (), HASKELL",
    "a.pl, #!/bin/perl, EXECUTABLE",
    "a.sh, cat, EXECUTABLE"
  })
  void aFileWithItsRunBitKeepsItsLanguage(String name, String text, String id) throws Exception {
    assertThat(write(name, text).toFile().setExecutable(true)).isTrue();

    assertThat(load(name, null, null).contents().language().id()).isEqualTo(id);
  }

  @Test
  void hintsThatChangeNothingKeepTheHash() throws Exception {
    Program plain = Program.load(write("a.c", "int main() {}"), List.of());

    assertThat(load("a.c", "c", null).hash()).isEqualTo(plain.hash());
  }
}
