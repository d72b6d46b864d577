package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.sandbox.SearchPath;
import java.io.File;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Root ignores modes and some limits, so when the tests run as root, two classes also run as
 * nobody.
 */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class OrdinaryUserTest {
  private static final int NOBODY = 65_534;

  @Test
  void misbehavingProgramsAreHandledAlikeForAnOrdinaryUser(@TempDir Path home) throws Exception {
    assumeTrue(
        System.getProperty("user.name").equals("root") && SearchPath.find("setpriv").isPresent());
    // The class path lies in root's own folder.
    List<String> copies = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(":", -1)) {
      if (!entry.isEmpty() && new File(entry).exists()) {
        Path copy = home.resolve("entry-" + copies.size());
        assertThat(new ProcessBuilder("cp", "-R", entry, copy.toString()).start().waitFor())
            .isZero();
        copies.add(copy.toString());
      }
    }
    assertThat(
            new ProcessBuilder("chown", "-R", NOBODY + ":" + NOBODY, home.toString())
                .start()
                .waitFor())
        .isZero();
    ProcessBuilder suite =
        new ProcessBuilder(
                "setpriv",
                "--reuid=" + NOBODY,
                "--regid=" + NOBODY,
                "--clear-groups",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                String.join(":", copies),
                getClass().getName())
            .directory(home.toFile())
            .redirectErrorStream(true);
    suite
        .environment()
        .putAll(Map.of("HOME", home.toString(), "PATH", "/usr/local/bin:/usr/bin:/bin"));

    Process running = suite.start();
    String report = new String(running.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    assertThat(running.waitFor()).as(report).isZero();
  }

  public static void main(String[] args) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(
                    DiscoverySelectors.selectClass(SandboxTest.class),
                    DiscoverySelectors.selectClass(MischiefTest.class))
                .build(),
            listener);
    listener
        .getSummary()
        .printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8), 8);
    System.exit(
        listener.getSummary().getTestsSucceededCount() > 0
                && listener.getSummary().getTotalFailureCount() == 0
            ? 0
            : 1);
  }
}
