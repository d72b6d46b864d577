package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each forbidden thing works without the sandbox, and fails with it. */
class SandboxTest extends JudgeFixture {
  private final List<AutoCloseable> targets = new ArrayList<>();

  @BeforeEach
  void needSandbox() throws IOException {
    assumeSandbox();
  }

  @AfterEach
  void closeTargets() throws Exception {
    System.clearProperty("casestream.landlock");
    for (AutoCloseable target : targets) {
      target.close();
    }
  }

  private Trial attempt(String action, String kind, Sandbox sandbox) throws Exception {
    Executable intruder = build(Program.load(resourceFile("intruder.c"), List.of()), sandbox);
    Path input = Files.writeString(judge.scratchFile("input"), action + " " + target(kind));
    return judge.judgeInput(alone(intruder, ROOMY), input, write("answer", "done"), GO_ON);
  }

  private Object target(String kind) throws IOException {
    return switch (kind) {
      case "file" ->
          Files.writeString(Files.createTempDirectory(folder, "").resolve("f"), "secret");
      case "tcp" ->
          closedLater(new ServerSocket(0, 5, InetAddress.getLoopbackAddress())).getLocalPort();
      case "udp" ->
          closedLater(new DatagramSocket(0, InetAddress.getLoopbackAddress())).getLocalPort();
      case "socket" -> {
        Path name = folder.resolve("s" + targets.size());
        closedLater(ServerSocketChannel.open(StandardProtocolFamily.UNIX))
            .bind(UnixDomainSocketAddress.of(name));
        yield name;
      }
      case "process" -> {
        Process sleeper = new ProcessBuilder("sleep", "100").start();
        targets.add(sleeper::destroyForcibly);
        yield sleeper.pid();
      }
      case "variable" ->
          System.getenv().keySet().stream()
              .filter(name -> !name.matches(".*PATH|HOME|TMPDIR|PYTHON.*|.*SAN_OPTIONS"))
              .findFirst()
              .orElseThrow();
      default -> kind;
    };
  }

  private <T extends AutoCloseable> T closedLater(T target) {
    targets.add(target);
    return target;
  }

  private void assertTheNextProgramIsUnharmed() throws Exception {
    Executable right = build(Program.load(resourceFile("actor.c"), List.of()), Sandbox.PLAIN);
    assertThat(output(right, "right")).isEqualTo("ok");
  }

  static Stream<Arguments> forbiddenThings() {
    Map<String, String> actions =
        Map.of(
            "file",
                "read read-by-link list write create truncate open-truncating delete rename chmod chmod-by-link touch",
            "tcp", "tcp",
            "udp", "udp",
            "socket", "named-socket",
            "process", "signal signal-on-input limit renice trace its-variables",
            "variable", "variable",
            "nothing", "change-input shared-memory leave-group");
    // The first version of Landlock governs neither truncation nor signals.
    return new TreeMap<>(actions)
        .entrySet().stream()
            .flatMap(
                kind ->
                    Stream.of(kind.getValue().split(" "))
                        .flatMap(
                            action ->
                                Stream.of(1, 99)
                                    .map(version -> Arguments.of(action, kind.getKey(), version))));
  }

  @ParameterizedTest
  @MethodSource("forbiddenThings")
  void aForbiddenThingWorksOnlyWithoutTheSandbox(String action, String kind, int landlock)
      throws Exception {
    System.setProperty("casestream.landlock", Integer.toString(landlock));
    Trial open = attempt(action, kind, null);
    // Yama, where it is on, keeps an ordinary user from tracing any process but a child.
    if (!action.equals("trace") || !Files.exists(Path.of("/proc/sys/kernel/yama"))) {
      assertThat(open.output()).hasContent("done");
    }

    assertThat(attempt(action, kind, Sandbox.PLAIN).output()).hasContent("refused");
    assertTheNextProgramIsUnharmed();
  }

  @ParameterizedTest
  @CsvSource({
    "processes, RTE, more than 256 processes",
    "threads, RTE, more than 256 processes",
    "large-files, OLE, too many or too large files",
    "nameless-files, OLE, too many or too large files",
    "mapped-files, OLE, too many or too large files",
    "unlisted-files, OLE, too many or too large files",
    "many-files, OLE, too many or too large files"
  })
  void processesAndFilesAreBounded(String action, Verdict verdict, String detail) throws Exception {
    assertThat(attempt(action, "f", null).verdict()).isEqualTo(Verdict.AC);

    Trial confined = attempt(action, "f", Sandbox.PLAIN);

    assertThat(confined.verdict()).isEqualTo(verdict);
    assertThat(confined.detail()).contains(detail);
    assertTheNextProgramIsUnharmed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int main() { printf(\"%d\",\n#include \"ANSWER\"\n); }",
        "asm(\"s: .incbin \\\"ANSWER\\\"; .byte 0\"); extern char s[]; int main() { puts(s); }"
      })
  void aCompilerCannotReadAnAnswer(String text) throws Exception {
    String source = text.replace("ANSWER", write("tests/1.ans", "42").toString());
    Program program = Program.load(write("a.c", "#include <stdio.h>\n" + source), List.of());
    assertThat(output(build(program), "")).isEqualTo("42");

    assertThatThrownBy(() -> build(program, Sandbox.PLAIN))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isTrue())
        .hasMessageContaining("1.ans");
  }

  @Test
  void theKernelItselfLimitsTheTasksAndTheProgramCannotRaiseThat() throws Exception {
    Executable program =
        build(Program.load("grep 'Max processes' /proc/self/limits", List.of()), Sandbox.PLAIN);

    assertThat(output(program, "")).matches("Max processes +(\\d{3,4}) +\\1 +processes");
    assertThat(output(build(Program.load("id -ru", List.of()), Sandbox.PLAIN), ""))
        .isNotEqualTo("0");
  }

  @Test
  void aProgramCannotReadAnothersBuild() throws Exception {
    Executable other = source("where.py", "print(__file__)");
    String file = output(other, "");

    assertThat(attempt("read", file, null).output()).hasContent("done");
    assertThat(attempt("read", file, Sandbox.PLAIN).output()).hasContent("refused");
  }

  @Test
  void aBuildScriptWritesOnlyItsFolderAndLeavesNoLink() throws Exception {
    write("writes/build", "#!/bin/sh\necho > run\necho > '" + folder + "/made'\n");
    write("links/build", "#!/bin/sh\nln -s '" + write("secret", "") + "' run\n");
    Program writes = Program.load(folder.resolve("writes"), List.of());

    assertThatThrownBy(() -> build(writes, Sandbox.PLAIN))
        .hasMessageContaining("Permission denied");
    assertThatThrownBy(() -> build(Program.load(folder.resolve("links"), List.of()), Sandbox.PLAIN))
        .hasMessageContaining("may not leave a link");
    assertThat(folder.resolve("made")).doesNotExist();
    assertThat(Files.isExecutable(folder.resolve("secret"))).isFalse();
    build(writes);
    assertThat(folder.resolve("made")).exists();
  }

  @Test
  void onlyTheUsersOwnFlagsAndCommandsOpenAFile() throws Exception {
    Path header = write("lib/n.h", "#define N 5\n");
    Program flagged =
        Program.load(
            write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", N); }"),
            List.of("-include", header.toString()));
    Program command = Program.load("cat '" + header + "'", List.of());

    assertThat(output(BUILDS.build(command, Sandbox.PLAIN, GO_ON), "")).contains("N 5");
    assertThatThrownBy(() -> build(command, Sandbox.PLAIN))
        .hasMessageContaining("cannot read " + header);
    assertThatThrownBy(() -> build(flagged, Sandbox.PLAIN))
        .hasMessageContaining("Permission denied");
    assertThat(output(BUILDS.build(flagged, Sandbox.PLAIN, GO_ON), "")).isEqualTo("5");
  }

  @Test
  void aHiddenFileStaysHiddenInAFolderThatMayBeRead() throws Exception {
    Path answer = write("lib/tests/1.ans", "7");
    write("lib/tests/n.h", "5");
    Files.createSymbolicLink(folder.resolve("lib/link.h"), answer);
    Sandbox sandbox = Sandbox.PLAIN.hiding(List.of(answer));
    String source =
        "#include <stdio.h>\n#define NAME <%s>\nint main() { printf(\"%%d\",\n#include NAME\n); }";
    List<String> flags = List.of("-I" + folder + "/lib");

    Program header = Program.load(write("a.c", source.formatted("tests/n.h")), flags);
    assertThat(output(BUILDS.build(header, sandbox, GO_ON), "")).isEqualTo("5");
    for (String name : List.of("tests/1.ans", "link.h")) {
      Program cheat = Program.load(write("a.c", source.formatted(name)), flags);
      assertThatThrownBy(() -> BUILDS.build(cheat, sandbox, GO_ON))
          .hasMessageContaining("Permission denied");
    }
  }

  @Test
  void aKernelWithoutLandlockIsNamedAndRunsNothingConfined() throws Exception {
    Executable confined = build(Program.load(resourceFile("actor.c"), List.of()), Sandbox.PLAIN);
    System.setProperty("casestream.landlock", "0");

    assertThat(new BuildCache(CACHE).obstacleToSandbox(GO_ON))
        .get()
        .asString()
        .contains("Landlock");
    assertThatThrownBy(() -> output(confined, "right")).hasMessageContaining("Landlock");
  }
}
