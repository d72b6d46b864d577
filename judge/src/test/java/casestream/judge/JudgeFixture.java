package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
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

  Executable resource(String name) throws Exception {
    try (InputStream in = JudgeFixture.class.getResourceAsStream(name)) {
      return source(name, new String(in.readAllBytes(), UTF_8));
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
    return BUILDS.build(Program.fromBundle(program.name(), program.bundle()), GO_ON);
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
