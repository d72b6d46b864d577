package casestream.judge.build.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells cheaply whether files have changed. No program can set the time of a change back. */
public final class FileStamps {
  private static final String MISSING = "missing";

  private FileStamps() {}

  /** Changes whenever the file, or a folder's list of names, does. It follows links. */
  public static String of(Path file) {
    try {
      Map<String, Object> found = Files.readAttributes(file, "unix:ino,size,mode,ctime");
      long changed =
          ((FileTime) Objects.requireNonNull(found.get("ctime"))).to(TimeUnit.NANOSECONDS);
      return found.get("ino") + " " + found.get("size") + " " + found.get("mode") + " " + changed;
    } catch (IOException gone) {
      return MISSING;
    }
  }

  public static boolean changedSince(Path file, Instant time) {
    return changeTime(file).filter(changed -> changed.toInstant().isAfter(time)).isPresent();
  }

  /** When a file, or a folder and each file below it, last changed. Checking these costs least. */
  public static Map<Path, Optional<FileTime>> changeTimesIn(Path top) throws IOException {
    return tree(top).stream().collect(Collectors.toMap(path -> path, FileStamps::changeTime));
  }

  public static boolean areCurrent(Map<Path, Optional<FileTime>> changeTimes) {
    for (Map.Entry<Path, Optional<FileTime>> known : changeTimes.entrySet()) {
      if (!changeTime(known.getKey()).equals(known.getValue())) {
        return false;
      }
    }
    return true;
  }

  private static Optional<FileTime> changeTime(Path file) {
    try {
      return Optional.of((FileTime) Files.getAttribute(file, "unix:ctime"));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /** A path and all below it, in a fixed order. It follows no link. */
  public static List<Path> tree(Path top) throws IOException {
    try (Stream<Path> all = Files.walk(top)) {
      return all.sorted().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
