package casestream.judge.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultCacheTest {
  private static final List<String> KEY = List.of("a", "b");
  private static final byte[] VALUE = {1, 2, 3};

  @TempDir Path folder;
  @TempDir Path elsewhere;

  private List<Path> entries() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".result")).toList();
    }
  }

  @Test
  void aValueIsFoundUnderItsOwnWordsUntilItIsReplacedOrRemoved() throws IOException {
    new ResultCache(folder).put(KEY, VALUE);
    ResultCache cache = new ResultCache(folder);

    assertThat(cache.get(KEY)).contains(VALUE);
    assertThat(cache.get(List.of("ab"))).isEmpty();
    assertThat(cache.get(List.of("a 1:b"))).isEmpty();
    cache.put(KEY, new byte[0]);
    assertThat(cache.get(KEY)).contains(new byte[0]);
    cache.remove(KEY);
    assertThat(cache.get(KEY)).isEmpty();
  }

  @Test
  void aFileComesBackWholeOrNotAtAll() throws IOException {
    ResultCache cache = new ResultCache(folder);
    cache.put(KEY, Files.writeString(elsewhere.resolve("made"), "1 2\n"));
    Path copy = elsewhere.resolve("copy");

    assertThat(cache.copyTo(KEY, copy)).isTrue();
    assertThat(copy).hasContent("1 2\n");
    assertThat(cache.copyTo(List.of("other"), copy)).isFalse();
    assertThat(copy).doesNotExist();
  }

  @Test
  void anEntryThatIsCutShortOrChangedIsNotFound() throws IOException {
    ResultCache cache = new ResultCache(folder);
    cache.put(KEY, VALUE);
    Path entry = entries().get(0);
    byte[] whole = Files.readAllBytes(entry);

    for (int at = 0; at < whole.length; at++) {
      Files.write(entry, Arrays.copyOf(whole, at));
      assertThat(cache.get(KEY)).isEmpty();
      byte[] changed = whole.clone();
      changed[at]++;
      Files.write(entry, changed);
      assertThat(cache.get(KEY)).isEmpty();
    }
  }

  @Test
  void writersOfOneKeyNeverMixTheirValues() {
    ResultCache cache = new ResultCache(folder);
    IntStream.range(0, 64)
        .parallel()
        .forEach(
            writer -> {
              byte[] value = new byte[50_000];
              Arrays.fill(value, (byte) writer);
              try {
                cache.put(KEY, value);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });

    byte[] value = cache.get(KEY).orElseThrow();
    assertThat(value).hasSize(50_000).containsOnly(value[0]);
  }

  @Test
  void theEntriesUsedLongestAgoAreDropped() throws IOException {
    ResultCache cache = new ResultCache(folder);
    cache.put(List.of("used"), new byte[10_000]);
    cache.put(List.of("unused"), new byte[10_000]);
    for (Path entry : entries()) {
      Files.setLastModifiedTime(entry, FileTime.fromMillis(1000));
    }
    assertThat(cache.get(List.of("used"))).isPresent();
    Files.delete(folder.resolve("measured"));

    new ResultCache(folder, 15_000).put(KEY, VALUE);

    assertThat(cache.get(List.of("unused"))).isEmpty();
    assertThat(cache.get(List.of("used"))).isPresent();
  }

  @Test
  void aBurstOfLargeValuesStaysWithinTheBound() throws IOException {
    ResultCache cache = new ResultCache(folder, 35_000);
    for (int i = 0; i < 10; i++) {
      cache.put(List.of("large " + i), new byte[10_000]);
    }

    assertThat(entries()).hasSizeBetween(2, 4);
  }
}
