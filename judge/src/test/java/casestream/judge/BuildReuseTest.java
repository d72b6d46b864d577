package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Call;
import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.sandbox.Deletion;
import casestream.sandbox.Descriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A build is reused only while all that went into it, and all that came out, is unchanged. */
class BuildReuseTest extends JudgeFixture {
  private static final String PRINTS_N = "#include <stdio.h>\nint main() { printf(\"%d\", N); }";

  private Path binaryOf(Executable program) throws IOException {
    Call call = new Call(List.of(), List.of(), folder, ROOMY, true);
    return Path.of(program.launch(call, Descriptor.NOTHING, Descriptor.NOTHING).words().get(0));
  }

  /** A file that is saved while a compiler starts makes the build one that is not shared. */
  private Path save(String name, String text) throws Exception {
    Path file = write(name, text);
    Instant saved = Instant.now();
    await(() -> Instant.now().isAfter(saved.plusMillis(20)));
    return file;
  }

  @Test
  void aHeaderThatNoTextNamesIsWatchedAndAnEarlierBuildStaysAsItWas() throws Exception {
    Path header = save("lib/n $1#.h", "#define N 1\n");
    Program program =
        Program.load(
            write("a.c", "#define NAME \"" + header + "\"\n#include NAME\n" + PRINTS_N), List.of());
    Executable first = build(program);
    Object built = Files.getAttribute(binaryOf(first), "unix:ctime");
    assertThat(Files.getAttribute(binaryOf(build(program)), "unix:ctime")).isEqualTo(built);

    FileTime modified = Files.getLastModifiedTime(header);
    Files.setLastModifiedTime(write("lib/n $1#.h", "#define N 2\n"), modified);

    assertThat(output(build(program), "")).isEqualTo("2");
    assertThat(output(first, "")).isEqualTo("1");
  }

  @Test
  void aFingerprintFollowsAnOutsideHeaderAndTheArguments() throws Exception {
    Path header = save("lib/n.h", "#define N 1\n");
    Path source = write("a.c", "#include \"" + header + "\"\n" + PRINTS_N);
    Program program = Program.load(source, List.of());
    Optional<String> first = build(program).fingerprint();
    assertThat(new BuildCache(CACHE).build(program, null, GO_ON).fingerprint())
        .isPresent()
        .isEqualTo(first);
    assertThat(command("'" + source + "' 5").fingerprint()).isNotEqualTo(first);

    save("lib/n.h", "#define N 2\n");

    assertThat(build(program).fingerprint()).isPresent().isNotEqualTo(first);
    assertThat(command("cat").fingerprint()).isEmpty();
  }

  @Test
  void aBuildScriptsFingerprintIsThatOfWhatItBuilt() throws Exception {
    write("p/build", "#!/bin/sh\ncp '" + folder + "/outside' run\n");
    Program program = Program.load(folder.resolve("p"), List.of());
    List<Optional<String>> found = new ArrayList<>();
    for (String text : List.of("one", "one", "two")) {
      write("outside", text);
      found.add(
          new BuildCache(folder.resolve("cache" + found.size()))
              .build(program, null, GO_ON)
              .fingerprint());
    }

    assertThat(found.get(0)).isPresent().isEqualTo(found.get(1)).isNotEqualTo(found.get(2));
  }

  @Test
  void aNewHeaderEarlierInTheSearchIsNoticed() throws Exception {
    Files.createDirectories(folder.resolve("first/sub"));
    save("second/sub/n.h", "#define N 1\n");
    Program program =
        Program.load(
            write("a.c", "#define NAME <sub/n.h>\n#include NAME\n" + PRINTS_N),
            List.of("-I" + folder + "/first", "-I" + folder + "/second"));
    assertThat(output(build(program), "")).isEqualTo("1");

    write("first/sub/n.h", "#define N 2\n");

    assertThat(output(build(program), "")).isEqualTo("2");
  }

  @Test
  void aLibraryThatTheLinkerReadIsWatched() throws Exception {
    Program program =
        Program.load(
            write("a.c", "extern int N;\n" + PRINTS_N), List.of("-L" + folder + "/lib", "-l:n.o"));
    for (String value : List.of("1", "2")) {
      // Written in place, so that the folder itself does not change.
      Path made = folder.resolve("n.o");
      new ProcessBuilder(
              "gcc", "-c", "-o", made.toString(), write("n.c", "int N = " + value + ";").toString())
          .start()
          .waitFor();
      Files.write(
          Files.createDirectories(folder.resolve("lib")).resolve("n.o"), Files.readAllBytes(made));

      assertThat(output(build(program), "")).isEqualTo(value);
    }
  }

  @Test
  void aBuildThatMayHaveReadUnlistedFilesServesOnlyItsOwnProcess() throws Exception {
    String source = "#if __has_include(\"" + folder + "/later.h\")\n#endif\nint main() {}";
    Path record = Path.of(binaryOf(source("a.c", source)).getParent() + ".built");

    assertThat(record).content().contains("onlyFor=" + ProcessHandle.current().pid());
  }

  @Test
  void aFileThatRustIncludesIsWatched() throws Exception {
    assumeInstalled("rustc");
    Path data = write("data", "1");
    Program program =
        Program.load(
            write("a.rs", "fn main() { print!(include_str!(\"" + data + "\")); }"), List.of());
    assertThat(output(build(program), "")).isEqualTo("1");

    write("data", "2");

    assertThat(output(build(program), "")).isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDamagedBuildIsMadeAgainWhetherItIsInUseOrNot(boolean confined) throws Exception {
    if (confined) {
      assumeSandbox();
    }
    Sandbox sandbox = confined ? Sandbox.PLAIN : null;
    Program program =
        Program.load(write("a.c", "// " + folder + "\n#define N 7\n" + PRINTS_N), List.of());
    Executable inUse = build(program, sandbox);
    assertThat(output(inUse, "")).isEqualTo("7");

    Files.write(binaryOf(inUse), new byte[0]);
    assertThat(output(inUse, "")).isEqualTo("7");
    Files.write(binaryOf(inUse), new byte[0]);
    assertThat(binaryOf(build(program, sandbox))).isNotEmptyFile();
    Deletion.delete(binaryOf(inUse).getParent());
    assertThat(output(inUse, "")).isEqualTo("7");
  }

  @Test
  void aSourceReachedThroughALinkFindsTheFilesBesideItsTarget() throws Exception {
    write("real/lib/n.h", "#include \"../m.h\"\n#define N M + L\n");
    write("real/m.h", "#define M 40\n");
    write("links/l.h", "#define L 2\n");
    write("real/part.py", "N = 5");
    Path c = write("real/sol.txt", "#include \"lib/n.h\"\n#include \"l.h\"\n" + PRINTS_N);
    Path python = write("real/sol.py", "import part; print(part.N)");

    assertThat(
            output(
                command(Files.createSymbolicLink(folder.resolve("links/a.c"), c).toString()), ""))
        .isEqualTo("42");
    assertThat(
            output(
                command(Files.createSymbolicLink(folder.resolve("links/a.py"), python).toString()),
                ""))
        .isEqualTo("5");
  }

  @Test
  void argumentsFollowASourceAndShareItsBuild() throws Exception {
    Path source =
        write(
            "gen.c",
            "#include <stdio.h>\nint main(int n, char **words) { while (*++words) printf(\"[%s]\", *words); }");
    Executable atTheEnd = command("'" + source + "' -n 'a b'");
    Executable placed = command("'" + source + "' --seed={seed} 9");

    assertThat(generated(atTheEnd)).hasContent("[-n][a b][7]");
    assertThat(generated(placed)).hasContent("[--seed=7][9]");
    assertThat(generated(command("echo {seed} x"))).hasContent("7 x");
    assertThat(generated(command("echo {seed} x | cat"))).hasContent("7 x");
    assertThat(binaryOf(placed)).isEqualTo(binaryOf(atTheEnd));
  }

  private Path generated(Executable generator) throws IOException {
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(Role.PROGRAM, generator, Role.GENERATOR, generator),
            Convention.TESTLIB,
            List.of(),
            ROOMY);
    return judge.generate(setup, 7, GO_ON).orElseThrow();
  }
}
