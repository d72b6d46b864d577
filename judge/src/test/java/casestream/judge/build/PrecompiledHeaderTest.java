package casestream.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.build.builders.LeadingIncludes;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Program;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a testlib.h that is quick to compile, and that tells where it was compiled. */
class PrecompiledHeaderTest {
  private static final Path CACHE = Path.of("target", "build cache").toAbsolutePath();
  private static final String TESTLIB =
      """
      #ifndef _TESTLIB_H_
      #define _TESTLIB_H_
      #include <stdio.h>
      // %s
      static const char* compiled_in = __BASE_FILE__;
      #endif
      """;
  private static final String MAIN = "#include \"testlib.h\"\nint main() { puts(compiled_in); }\n";

  @TempDir Path folder;
  private final BuildCache builds = new BuildCache(CACHE);
  private Bundle header;

  @BeforeEach
  void precompile() throws Exception {
    assumeTrue(SearchPath.ON_LINUX);
    Files.writeString(folder.resolve("testlib.h"), TESTLIB.formatted(folder));
    header = LeadingIncludes.of(load(MAIN).contents()).orElseThrow();
    builds.precompile(Program.of("header", header));
  }

  private Program load(String source) throws Exception {
    return Program.load(Files.writeString(folder.resolve("a.cpp"), source), List.of());
  }

  private String output(String source) throws Exception {
    Path binary =
        builds.build(load(source), null, Cancellation.NEVER).build().orElseThrow().files();
    return new String(
            new ProcessBuilder(binary.toString()).start().getInputStream().readAllBytes(), UTF_8)
        .strip();
  }

  private Path precompiledFile() throws IOException {
    try (Stream<Path> folders = Files.list(CACHE)) {
      for (Path root : folders.toList()) {
        Path file = root.resolve("src/" + LeadingIncludes.FILE + ".gch");
        if (Files.exists(file)
            && Files.mismatch(file.resolveSibling("testlib.h"), folder.resolve("testlib.h")) < 0) {
          return file;
        }
      }
    }
    throw new AssertionError("nothing was precompiled");
  }

  @Test
  void itServesOnlyASourceThatBeginsWithTheSameHeader() throws Exception {
    assertThat(output(MAIN)).isEqualTo(LeadingIncludes.FILE);
    assertThat(output("#define X\n" + MAIN)).isEqualTo("a.cpp");
    Files.writeString(folder.resolve("testlib.h"), TESTLIB.formatted("edited"));
    assertThat(output(MAIN)).isEqualTo("a.cpp");
  }

  @Test
  void aProgramsOwnFileStillComesBeforeTheSystems() throws Exception {
    Files.writeString(folder.resolve("stdio.h"), "#include_next <stdio.h>\n");

    assertThat(output(MAIN + "#include \"stdio.h\"\n")).isEqualTo("a.cpp");
  }

  @Test
  void aCompileErrorNamesTheUsersLinesAndNoFolderOfTheCache() {
    assertThatThrownBy(() -> output(MAIN + "int compiled_in;\n"))
        .isInstanceOf(BuildException.class)
        .hasMessageContainingAll("a.cpp:3:", "testlib.h:5:")
        .hasMessageNotContaining(CACHE.toString());
  }

  @Test
  void aDamagedOneIsNotUsedAndIsMadeAgainInTheBackground() throws Exception {
    Path file = precompiledFile();
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 5000));
    assertThat(output(MAIN)).isEqualTo("a.cpp");

    HeaderProcess.start(CACHE, header).waitFor();

    assertThat(output(MAIN + "// saved again\n")).isEqualTo(LeadingIncludes.FILE);
  }
}
