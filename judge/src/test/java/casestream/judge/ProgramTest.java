package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import casestream.sandbox.Deletion;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest extends JudgeFixture {
  @Test
  void headersTravelWithTheSource() throws Exception {
    write("common/a.h", "#include \"b.h\"\n#include <lib/c.h>\n");
    write("common/b.h", "#include <stdio.h>\n#define B 20\n");
    write("include/lib/c.h", "#define C 3\n");
    Path main =
        write(
            "sol/main.c", "#include \"../common/a.h\"\nint main() { printf(\"%d\", A + B + C); }");
    Program program = Program.load(main, List.of("-I", folder + "/include", "-DA=100"));
    Deletion.delete(folder);
    assertThat(output(build(program), "")).isEqualTo("123");
  }

  @Test
  void pythonTakesItsModulesAlongAndMayRecurse() throws Exception {
    write("lib/deep.py", "from .one import ONE\ndef depth(n): return n and ONE + depth(n - 1)\n");
    write("lib/one.py", "ONE = 1\n");
    Executable program =
        source(
            "sol.py",
            "from lib import deep\nif __name__ == '__main__': print(deep.depth(int(input())))\n");
    assertThat(output(program, "200000")).isEqualTo("200000");
  }

  @Test
  void rustTakesItsModulesAlong() throws Exception {
    assumeInstalled("rustc");
    write("part.rs", "pub const N: i32 = 7;");
    Executable program = source("a+b.rs", "mod part; fn main() { println!(\"{}\", part::N); }");
    assertThat(output(program, "")).isEqualTo("7");
  }

  @Test
  void aFolderIsItsSourcesOrItsScripts() throws Exception {
    write("two/a.c", "#include <stdio.h>\nint b(void);\nint main() { printf(\"%d\", b()); }");
    write("two/b.c", "int b(void) { return 2; }");
    write("scripts/build", "#!/bin/sh\necho built > made\n");
    write("scripts/run", "#!/bin/sh\ncat made\n");
    assertThat(output(command(folder + "/two"), "")).isEqualTo("2");
    assertThat(output(command(folder + "/scripts"), "")).isEqualTo("built");
  }

  @Test
  void anExecutableRunsInPlaceUntilItChanges() throws Exception {
    Path script = write("tool", "#!/bin/sh\necho \"$0\"\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Program program = Program.load(script, List.of());
    Executable running = build(program);
    assertThat(output(running, "")).isEqualTo(script.toRealPath().toString());
    write("tool", "#!/bin/sh\necho changed\n");
    assertThat(output(running, "")).contains("build cache");
    assertThat(output(build(program), "")).contains("build cache");
  }

  @Test
  void noRunSeesTheFilesThatAnotherMade() throws Exception {
    String script = "#!/bin/sh\nls; mkdir left; touch left/over\n";
    write("scripts/run", script);
    assertThat(write("tool", script).toFile().setExecutable(true)).isTrue();
    for (int round = 0; round < 2; round++) {
      assertThat(output(command(folder + "/scripts"), "")).isEqualTo("run");
      assertThat(output(command(folder + "/tool"), "")).isEmpty();
    }
  }

  @Test
  void emptyingTheWorkingFolderFollowsNoLink() throws Exception {
    Path kept = write("kept/file", "text");
    Path tool =
        write(
            "tool",
            "#!/bin/sh\nls; mkdir d; ln -s '%s' d/folder; ln -s '%1$s' folder; ln -s none d/broken; ln -s none broken\n"
                .formatted(kept.getParent()));
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    for (int round = 0; round < 2; round++) {
      assertThat(output(command(tool.toString()), "")).isEmpty();
    }
    assertThat(kept).hasContent("text");
  }

  @Test
  void includeFoldersReachAFolderOfCAndNoOtherLanguage() throws Exception {
    write("include/n.h", "#define N 4\n");
    write("c/main.c", "#include <stdio.h>\n#include <n.h>\nint main() { printf(\"%d\", N); }");
    List<String> flags = List.of("-I" + folder + "/include", "-g");
    assertThat(output(build(Program.load(folder.resolve("c"), flags)), "")).isEqualTo("4");
    assertThat(Program.load(write("A.java", ""), flags).contents().flags()).containsExactly("-g");
  }

  @Test
  void aCommandRunsWhereItWasGiven() throws Exception {
    assertThat(output(command("printf '%s|%s' \"a b\" c'$ d'"), "")).isEqualTo("a b|c$ d");
    assertThat(output(command("cat | tr a b"), "a")).isEqualTo("b");
    assertThat(output(command("pwd"), "")).isEqualTo(Path.of("").toRealPath().toString());
  }

  @ParameterizedTest
  @CsvSource({"bad.c, int main( {", "bad.py, def f(:", "Bad.java, class Bad {}"})
  void aCompileErrorNamesTheSource(String name, String text) {
    assertThatThrownBy(() -> source(name, text))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isTrue())
        .hasMessageContaining(name);
  }

  @Test
  void whatIsMissingOrUnsupportedIsNamed() throws Exception {
    for (String spec :
        List.of("gone.cpp", folder + "/gone.py", "no-such-tool", write("a.cob", "").toString())) {
      assertThatThrownBy(() -> command(spec))
          .isInstanceOfSatisfying(
              BuildException.class, e -> assertThat(e.isCompileError()).isFalse())
          .hasMessageContaining(spec);
    }
  }

  @Test
  void python2IsNamedAndNotRunAsPython3() throws Exception {
    String spec = write("old.py", "#!/usr/bin/env python2\nprint(7 / 2)\n").toString();
    assertThatThrownBy(() -> command(spec)).hasMessageEndingWith("Python 2 is not supported");
  }

  @Test
  void threadsThatShareACacheBuildOnce() throws Exception {
    write("p/build", "#!/bin/sh\necho once >> '" + folder + "/log'\n");
    write("p/run", "#!/bin/sh\n");
    Program program = Program.load(folder.resolve("p"), List.of());
    Callable<Executable> build =
        () -> new BuildCache(folder.resolve("cache")).build(program, null, GO_ON);
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<Executable> built : threads.invokeAll(Collections.nCopies(8, build))) {
      built.get();
    }
    threads.shutdown();
    assertThat(folder.resolve("log")).hasContent("once");
  }

  @Test
  void theBundleFormatIsFixedAndIndependentOfTheFolder() throws Exception {
    assertThat(HexFormat.of().formatHex(Program.load(write("a.c", "x"), List.of("-g")).bundle()))
        .isEqualTo(
            "43535042 00000001 0000000143 00000001 00000003612e63 00000001 000000022d67 00000000"
                .concat("00000001 00000003612e63 00 0000000178")
                .replace(" ", ""));
  }

  @Test
  void argumentsAndDebugChecksMakeABundleOfVersion2() throws Exception {
    Program program = Program.load("'" + write("a.c", "x") + "' 9", List.of()).withDebug(true);

    assertThat(HexFormat.of().formatHex(program.bundle()))
        .isEqualTo(
            "43535042 00000002 0000000143 00000001 00000003612e63 00000000 00000000"
                .concat("00000001 00000003612e63 00 0000000178 00000001 0000000139 01")
                .replace(" ", ""));
    assertThat(Program.fromBundle("p", program.bundle()).contents()).isEqualTo(program.contents());
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.c", "/a.c", "b/../../a.c", ""})
  void aBundleMayNotLeaveItsFolder(String path) throws Exception {
    SortedMap<String, Bundle.Member> files =
        new TreeMap<>(Map.of(path, new Bundle.Member("", false)));
    byte[] bytes = new Bundle(Languages.C, List.of(path), List.of(), "", files).encode();
    assertThatIOException().isThrownBy(() -> Program.fromBundle("p", bytes));
  }

  @Test
  void aTruncatedBundleIsRefused() throws Exception {
    byte[] whole = Program.load(write("a.c", "text"), List.of("-g")).bundle();
    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatIOException().isThrownBy(() -> Program.fromBundle("p", part));
    }
  }
}
