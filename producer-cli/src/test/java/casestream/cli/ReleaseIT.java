package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked far from the checkout. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class ReleaseIT {
  private static final String VERSION = System.getProperty("casestream.version");

  @TempDir static Path temp;
  private static Path home;
  private static Path link;

  @BeforeAll
  static void unpack() throws Exception {
    Path place = Files.createDirectory(temp.resolve("opt dir"));
    Path archive = CliProcess.ROOT.resolve("producer-cli/target/casestream-" + VERSION + ".tar.gz");
    assertThat(new ProcessBuilder(Words.of("tar -xzf", archive, "-C", place)).start().waitFor())
        .isZero();
    home = place.resolve("casestream-" + VERSION);
    link =
        Files.createSymbolicLink(
            temp.resolve("casestream"), temp.relativize(home.resolve("bin/casestream")));
  }

  private static CommandResult run(Path folder, Map<String, String> variables, Object... args)
      throws Exception {
    return new CliProcess(
            folder,
            builder -> {
              builder.command().set(0, link.toString());
              builder.environment().putAll(variables);
            },
            args)
        .end();
  }

  @Test
  void runsTheMainJobThroughASymlinkWithNoCacheToWriteTo(@TempDir Path empty) throws Exception {
    Path notAFolder = write(temp.resolve("cache"), "");

    run(
            empty,
            Map.of("XDG_CACHE_HOME", notAFolder.toString()),
            "run",
            home.resolve("examples/cases"))
        .succeeds();

    assertThat(empty.resolve("out/maze-runner/sample.out")).hasContent("7\n1 1\n");
    run(empty, Map.of(), "--version").succeeds().prints("casestream " + VERSION);
    assertThat(home.resolve("completion/casestream.bash")).content().contains("--keep-going");
    assertThat(home.resolve("LICENSE")).content().contains("Apache License");
  }

  @Test
  void aJvmThatCannotStartSaysWhyOnStderr() throws Exception {
    CommandResult ended = run(temp, Map.of("CASESTREAM_JAVA_OPTS", "-Xmx1m"), "problems");
    assertThat(ended.says("heap").out()).isEmpty();
  }

  @Test
  void aMissingOrOldJavaGetsAPlainMessage(@TempDir Path jdk) throws Exception {
    Map<String, String> chosen = Map.of("JAVA_HOME", jdk.toString());
    run(temp, chosen, "problems").exits(3).says("Java 17 or newer is needed", "has no bin/java");

    assertThat(
            write(jdk.resolve("bin/java"), "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2\n")
                .toFile()
                .setExecutable(true))
        .isTrue();
    run(temp, chosen, "problems").exits(3).says("is version 1.8.0_402");

    write(jdk.resolve("release"), "JAVA_VERSION=\"11.0.2\"\n");
    run(temp, chosen, "problems").exits(3).says("is version 11.0.2");
  }
}
