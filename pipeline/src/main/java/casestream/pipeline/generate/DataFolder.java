package casestream.pipeline.generate;

import casestream.packages.generators.PlannedTest;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.PartialFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * A package's {@code data/}. A file in it is ours if the manifest lists it and it has not changed
 * since. Only those are replaced or deleted unasked.
 */
final class DataFolder implements Closeable {
  private final Path root;
  private final PartialFiles.Claim staging;
  private final Manifest earlier;
  private final Map<String, Manifest.Written> ours = new TreeMap<>();
  private final Map<String, Content> byDigest = new HashMap<>();
  private final AtomicLong staged = new AtomicLong();

  /** A file that is ready to be moved to its place. */
  private record Ready(String path, Path file, String state) {}

  /** What it takes to bring one set of files up to date. */
  record Change(FileSet set, List<Ready> ready, List<String> obsolete) {
    boolean isEmpty() {
      return ready.isEmpty() && obsolete.isEmpty();
    }
  }

  DataFolder(Path root) throws IOException {
    this.root = root;
    earlier = Manifest.read(root);
    for (Map.Entry<String, Manifest.Written> file : earlier.files().entrySet()) {
      Path path = root.resolve(file.getKey());
      if (stateOf(path).equals(Optional.of(file.getValue().state()))) {
        ours.put(file.getKey(), file.getValue());
        byDigest.put(file.getValue().state(), new Content(file.getValue().state(), path));
      }
    }
    PartialFiles.sweep(OutputFolder.open(root).root());
    // On the same file system, so that a file can be moved to its place in one step.
    staging = PartialFiles.claim(root);
    Files.createDirectory(staging.path());
  }

  Path root() {
    return root;
  }

  Map<String, Map<String, String>> earlierSteps() {
    return earlier.steps();
  }

  /** A file of ours that has this digest. */
  Optional<Content> find(String digest) {
    return Optional.ofNullable(byDigest.get(digest));
  }

  /** A file that someone else put at this path, and that will therefore stay. */
  Optional<Path> foreignAt(String path) {
    return Optional.of(root.resolve(path))
        .filter(file -> !ours.containsKey(path) && Files.isRegularFile(file));
  }

  /** Keeps new content out of sight until the tests are written. */
  Content stage(OutputFile.Content content) throws IOException {
    Path file = newStagingFile();
    MessageDigest digest = DigestUtils.getSha256Digest();
    try (OutputStream out = new DigestOutputStream(Files.newOutputStream(file), digest)) {
      content.writeTo(out);
    }
    return new Content(HexFormat.of().formatHex(digest.digest()), file);
  }

  /** A file of someone else's that writing the set would lose. */
  Optional<Path> obstacleTo(FileSet set) throws IOException {
    for (Map.Entry<String, FileSet.Entry> file : set.files().entrySet()) {
      Path path = root.resolve(file.getKey());
      if (!ours.containsKey(file.getKey())
          && Files.exists(path, LinkOption.NOFOLLOW_LINKS)
          && !hasContent(path, file.getValue())) {
        return Optional.of(path);
      }
    }
    return Optional.empty();
  }

  /** A file where the set needs a folder. */
  Optional<Path> fileInPlaceOfFolder(FileSet set) {
    return Stream.iterate(Path.of(set.owner()).getParent(), Objects::nonNull, Path::getParent)
        .map(root::resolve)
        .filter(Files::isRegularFile)
        .findAny();
  }

  private static boolean hasContent(Path file, FileSet.Entry wanted) throws IOException {
    return Files.isRegularFile(file) && Files.mismatch(file, wanted.content().file()) < 0;
  }

  /**
   * Readies the files of a set, and changes none that can be seen. This comes before any change is
   * applied, since a test that has a new number takes its content from its old files.
   */
  Change prepare(FileSet set) throws IOException {
    List<Ready> ready = new ArrayList<>();
    for (Map.Entry<String, FileSet.Entry> file : set.files().entrySet()) {
      String path = file.getKey();
      FileSet.Entry wanted = file.getValue();
      Manifest.Written own = ours.get(path);
      Optional<String> state = own == null ? stateOf(root.resolve(path)) : Optional.of(own.state());
      if (state.equals(Optional.of(wanted.state()))) {
        ours.put(path, new Manifest.Written(set.owner(), wanted.state()));
      } else if (own != null || !hasContent(root.resolve(path), wanted)) {
        ready.add(new Ready(path, copyOf(wanted), wanted.state()));
      }
    }
    ready.sort(Comparator.comparing(file -> file.path.equals(set.input())));
    List<String> obsolete =
        PlannedTest.EXTENSIONS.stream()
            .map(extension -> set.owner() + "." + extension)
            .filter(
                path ->
                    ours.containsKey(path)
                        && ours.get(path).owner().equals(set.owner())
                        && !set.files().containsKey(path))
            .toList();
    return new Change(set, ready, obsolete);
  }

  private Path copyOf(FileSet.Entry wanted) throws IOException {
    Path file = newStagingFile();
    if (wanted.link().isPresent()) {
      return Files.createSymbolicLink(file, Path.of(wanted.link().get()));
    }
    try (InputStream in = Files.newInputStream(wanted.content().file())) {
      Files.copy(in, file);
    }
    return file;
  }

  /** The input is away while the other files change, so it never lies beside an older answer. */
  void apply(Change change) throws IOException {
    if (change.ready.size() > 1
        && change.ready.get(change.ready.size() - 1).path.equals(change.set.input())) {
      Files.deleteIfExists(root.resolve(change.set.input()));
    }
    for (String path : change.obsolete) {
      delete(path);
    }
    for (Ready file : change.ready) {
      Path target = root.resolve(file.path);
      Files.createDirectories(target.resolveSibling(""));
      Files.move(file.file, target, StandardCopyOption.ATOMIC_MOVE);
      ours.put(file.path, new Manifest.Written(change.set.owner(), file.state));
    }
  }

  /**
   * Deletes our files of all other owners, and returns how many tests those were. A test of which
   * any file was changed by hand stays whole.
   */
  int retain(Set<String> owners) throws IOException {

    Set<String> edited =
        earlier.files().entrySet().stream()
            .filter(
                file ->
                    !ours.containsKey(file.getKey())
                        && Files.exists(root.resolve(file.getKey()), LinkOption.NOFOLLOW_LINKS))
            .map(file -> file.getValue().owner())
            .collect(Collectors.toSet());
    ours.values().removeIf(file -> edited.contains(file.owner()) && !owners.contains(file.owner()));
    List<String> stale =
        ours.entrySet().stream()
            .filter(file -> !owners.contains(file.getValue().owner()))
            .map(Map.Entry::getKey)
            .sorted(Comparator.comparing(path -> !path.endsWith(".in")))
            .toList();
    for (String path : stale) {
      delete(path);
    }
    return (int) stale.stream().filter(path -> path.endsWith(".in")).count();
  }

  private void delete(String path) throws IOException {
    Files.deleteIfExists(root.resolve(path));
    ours.remove(path);
    for (Path folder = root.resolve(path).resolveSibling("");
        !folder.equals(root)
            && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
            && PathUtils.isEmptyDirectory(folder);
        folder = folder.resolveSibling("")) {
      Files.delete(folder);
    }
  }

  /** Writes the manifest. */
  void record(Map<String, Map<String, String>> steps) throws IOException {
    new Manifest(ours, steps).write(root);
  }

  private static Optional<String> stateOf(Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      return Optional.of(FileSet.Entry.stateOfLink(Files.readSymbolicLink(file).toString()));
    }
    return Files.isRegularFile(file) ? Optional.of(Content.of(file).digest()) : Optional.empty();
  }

  private Path newStagingFile() {
    return staging.path().resolve(Long.toString(staged.incrementAndGet()));
  }

  @Override
  public void close() throws IOException {
    staging.close();
  }
}
