package casestream.judge.build.cache;

import casestream.judge.build.tools.FileStamps;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The file beside a build's folder that says that the build was finished, from what, and with what
 * result. It lies outside the folder, where no confined compiler can write.
 */
public final class BuildRecord {
  /** A build whose inputs are not all known serves only the process that made it. */
  private static final String THIS_PROCESS =
      ProcessHandle.current().pid() + " " + UUID.randomUUID();

  /** Files get their times from a clock that may be this much behind. */
  private static final Duration CLOCK_GRAIN = Duration.ofMillis(10);

  private final Path root;
  private final Properties facts = new Properties();

  /** The record of a build's folder. One that is missing or damaged says that nothing is built. */
  public BuildRecord(Path root) {
    this.root = root;
    try (InputStream in = Files.newInputStream(fileOf(root))) {
      facts.load(in);
    } catch (IOException | IllegalArgumentException unusable) {
      facts.clear();
    }
  }

  /** Records a build that began at {@code began}, and runs from {@code files}. */
  static void write(Path root, BuildInputs inputs, Instant began, Path files) throws IOException {
    List<Path> paths = inputs.paths().stream().sorted().toList();
    boolean isKnown = inputs.isComplete();
    for (Path path : paths) {
      // The compiler may have read either version of a file that was saved meanwhile.
      isKnown &= !FileStamps.changedSince(path, began.minus(CLOCK_GRAIN));
    }
    Properties facts = new Properties();
    facts.setProperty(
        "inputs", paths.stream().map(Path::toString).collect(Collectors.joining("\0")));
    facts.setProperty("stamps", digestOfStamps(paths));
    facts.setProperty("contents", digestOfContents(files));
    facts.setProperty("onlyFor", isKnown ? "" : THIS_PROCESS);
    try (OutputStream out = Files.newOutputStream(fileOf(root))) {
      facts.store(out, null);
    }
  }

  static void delete(Path root) throws IOException {
    Files.deleteIfExists(fileOf(root));
  }

  /** Whether everything that went into the build is unchanged. */
  boolean isCurrent() {
    return List.of("", THIS_PROCESS).contains(facts.getProperty("onlyFor", "nobody"))
        && digestOfStamps(inputs()).equals(facts.getProperty("stamps"));
  }

  /** A digest of the state of all that went into the build; empty if not all of that is known. */
  Optional<String> stateOfInputs() {
    return Optional.ofNullable(facts.getProperty("stamps"))
        .filter(stamps -> "".equals(facts.getProperty("onlyFor")));
  }

  /** The paths of its {@link BuildInputs}. */
  public List<Path> inputs() {
    return Stream.of(facts.getProperty("inputs", "").split("\0"))
        .filter(path -> !path.isEmpty())
        .map(Path::of)
        .toList();
  }

  /** Whether some process may still run programs from the build. */
  boolean mayBeInUse() {
    String owner = facts.getProperty("onlyFor");
    return owner != null
        && (!owner.matches("\\d{1,18} .*")
            || ProcessHandle.of(Long.parseLong(owner.substring(0, owner.indexOf(' '))))
                .isPresent());
  }

  /** Whether the files that the program runs from are as they were built. */
  boolean matches(Path files) {
    try {
      return Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)
          && digestOfContents(files).equals(facts.getProperty("contents"));
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static Path fileOf(Path root) {
    return Path.of(root + ".built");
  }

  private static String digestOfStamps(List<Path> paths) {
    return DigestUtils.sha256Hex(
        paths.stream().map(FileStamps::of).collect(Collectors.joining("\n")));
  }

  /** A checksum will do, since a program that could forge one could also rewrite this record. */
  private static String digestOfContents(Path files) throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path path : FileStamps.tree(files)) {
      listing.append(files.relativize(path)).append('\0');
      listing.append(Files.getAttribute(path, "unix:mode", LinkOption.NOFOLLOW_LINKS)).append(' ');
      if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
        try (CheckedInputStream in =
            new CheckedInputStream(Files.newInputStream(path), new CRC32())) {
          listing
              .append(in.transferTo(OutputStream.nullOutputStream()))
              .append(' ')
              .append(in.getChecksum().getValue());
        }
      } else if (Files.isSymbolicLink(path)) {
        listing.append(Files.readSymbolicLink(path));
      }
      listing.append('\0');
    }
    return DigestUtils.sha256Hex(listing.toString());
  }
}
