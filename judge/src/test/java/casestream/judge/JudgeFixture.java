package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A judge and a folder for each test. The folder's name has a space, as does the cache's. */
abstract class JudgeFixture {
  static final Cancellation GO_ON = Cancellation.NEVER;
  static final ResourceLimits ROOMY = new ResourceLimits(Duration.ofSeconds(10), 256, 16);
  static final Path CACHE = Path.of("target", "build cache").toAbsolutePath();
  static final BuildCache BUILDS = new BuildCache(CACHE);

  Path folder;
  Judge judge;

  @BeforeEach
  void open(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.resolve("a b"));
    judge = new Judge(BUILDS);
  }

  @AfterEach
  void close() throws IOException {
    judge.close();
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Executable source(String name, String text) throws Exception {
    return build(Program.load(write(name, text), List.of()));
  }

  /** A shell script, which starts in a millisecond. */
  Executable script(String name, String text) throws Exception {
    Path file = write(name, "#!/bin/sh\n" + text + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return build(Program.load(file, List.of()));
  }

  Executable resource(String name) throws Exception {
    return build(Program.load(resourceFile(name), List.of()));
  }

  Path resourceFile(String name) throws IOException {
    try (InputStream in = JudgeFixture.class.getResourceAsStream(name)) {
      return write(name, new String(in.readAllBytes(), UTF_8));
    }
  }

  String output(Executable program, String input) throws IOException {
    Trial trial = judge.solve(alone(program, ROOMY), write("input", input), GO_ON);
    assertThat(trial.verdict())
        .as(trial.detail() + Files.readString(trial.stderr()))
        .isEqualTo(Verdict.AC);
    return Files.readString(trial.output()).strip();
  }

  static Executable command(String line) throws Exception {
    return build(Program.load(line, List.of()));
  }

  static Executable build(Program program) throws Exception {
    return build(program, null);
  }

  /** Builds it as a worker would, from its bundle. */
  static Executable build(Program program, Sandbox sandbox) throws Exception {
    return BUILDS.build(Program.fromBundle(program.name(), program.bundle()), sandbox, GO_ON);
  }

  /** In CI, a missing sandbox is a failure. */
  static void assumeSandbox() throws IOException {
    assumeTrue(BUILDS.obstacleToSandbox(GO_ON).isEmpty() || System.getenv("CI") != null);
  }

  /** In CI, a missing tool is a failure. */
  static void assumeInstalled(String tool) {
    assumeTrue(SearchPath.find(tool).isPresent() || System.getenv("CI") != null);
  }

  /** A zombie, which nobody may collect in a container, has no command. */
  static void awaitDeathOf(Path pidFile) throws Exception {
    long pid = Long.parseLong(Files.readString(pidFile).strip());
    await(() -> ProcessHandle.of(pid).flatMap(child -> child.info().command()).isEmpty());
  }

  static JudgeSetup alone(Executable program, ResourceLimits limits) {
    return new JudgeSetup(Map.of(Role.PROGRAM, program), Convention.TESTLIB, List.of(), limits);
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (int round = 0; !condition.call(); round++) {
      assertThat(round).as("rounds of waiting").isLessThan(3000);
      Thread.sleep(10);
    }
  }
}
