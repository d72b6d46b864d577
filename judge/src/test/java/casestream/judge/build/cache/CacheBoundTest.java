package casestream.judge.build.cache;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheBoundTest {
  private static final Instant NOW = Instant.now();

  @TempDir Path cache;

  /** A slot of two folders, with 1000 bytes in all. */
  private SlotFiles slot(String name, Duration unusedFor) throws IOException {
    SlotFiles slot = new SlotFiles(cache.resolve(name));
    for (int number = 0; number < 2; number++) {
      Files.write(Files.createDirectory(slot.root(number)).resolve("program"), new byte[500]);
      Files.createFile(Path.of(slot.root(number) + ".built"));
    }
    Files.setLastModifiedTime(
        Files.createFile(cache.resolve(name + ".lock")), FileTime.from(NOW.minus(unusedFor)));
    return slot;
  }

  @Test
  void theBuildsThatWereUsedLongestAgoGoFirst() throws Exception {
    SlotFiles recent = slot("a", Duration.ofDays(1));
    slot("b", Duration.ofDays(3));
    slot("c", Duration.ofDays(2));
    SlotFiles usedAgain = slot("d", Duration.ofDays(4));
    usedAgain.locked(() -> true, Cancellation.NEVER);

    new CacheBound(cache, 2500).enforce(NOW);

    assertThat(SlotFiles.allIn(cache)).containsExactlyInAnyOrder(recent, usedAgain);
    assertThat(cache.toFile().list()).doesNotContain("b-1", "b-0.built", "b-1.built");
  }

  @Test
  void aBuildThatACommandMayBeRunningGoesOnlyLater() throws Exception {
    SlotFiles running = slot("a", Duration.ofMinutes(55));
    CacheBound bound = new CacheBound(cache, 0);

    bound.enforce(NOW);
    assertThat(SlotFiles.allIn(cache)).containsExactly(running);

    bound.enforce(NOW.plus(Duration.ofMinutes(11)));
    assertThat(SlotFiles.allIn(cache)).isEmpty();
  }
}
