package casestream.pipeline.files;

import casestream.packages.files.FileNames;
import casestream.packages.files.Links;
import casestream.packages.files.TestInputs;
import casestream.packages.model.PackageException;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.Quantities;
import casestream.problems.text.InputSource;
import casestream.stream.topics.TextStore;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the paths of a command line into inputs that can be read more than once. */
public final class InputFiles implements Closeable {
  /** The path that means standard input. */
  public static final Path STDIN = Path.of("-");

  private static final int TYPE_BITS = 0xf000;
  private static final int PIPE_TYPE = 0x1000;
  private static final String NOT_REGULAR = "not a regular file";

  private final InputStream stdin;
  private final List<Path> spooled = new ArrayList<>();

  /** Closing deletes the copies that were made of pipes. */
  public InputFiles(InputStream stdin) {
    this.stdin = stdin;
  }

  /** Each file named, and the {@link TestInputs} under each folder. */
  public List<InputFile> list(List<Path> paths) throws IOException {
    List<InputFile> files = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isDirectory(path) && !path.equals(STDIN)) {
        files.addAll(under(path));
      } else {
        files.add(single(path));
      }
    }
    return files;
  }

  /** The same for inputs that each get an output. Refuses clashing outputs. */
  public List<InputFile> expand(List<Path> paths, OutputNames names) throws IOException {
    List<InputFile> files = list(paths);
    Map<String, InputFile> byOutput = new HashMap<>();
    for (InputFile file : files) {
      String output = names.of(file.name());
      InputFile other = byOutput.put(output, file);
      if (other != null) {
        throw new BadInputException(
            "%s and %s would both write %s; give the folder above them, or run them separately"
                .formatted(other.source().name(), file.source().name(), output));
      }
    }
    return files;
  }

  /** One file, or standard input. */
  public InputFile single(Path path) throws IOException {
    if (path.equals(STDIN)) {
      return spool("stdin", "stdin", stdin);
    }
    requireFile(path);
    if (Files.isRegularFile(path)) {
      return new InputFile(path.getFileName().toString(), path, InputSource.of(path));
    }
    try (InputStream pipe = Files.newInputStream(path)) {
      return spool(path.getFileName().toString(), path.toString(), pipe);
    }
  }

  /** Throws unless {@code path} is something that can be read as a file. */
  public static void requireFile(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": " + Links.fault(path).orElse("no such file or folder"));
    }
    if (Files.isDirectory(path)) {
      throw new BadInputException(path + ": expected a file, found a folder");
    }
    if (!Files.isReadable(path)) {
      throw new BadInputException(path + ": permission denied");
    }
  }

  /** Refuses a file that is too long to travel through the pipeline, or that may have no end. */
  public static void requireFits(Path file) {
    if (mayBeEndless(file)) {
      throw new BadInputException(file + ": " + NOT_REGULAR);
    }
    long size = file.toFile().length();
    if (size > TextStore.MAX_BYTES) {
      throw new BadInputException(
          "%s has %s bytes; the limit for one input or output is %d MiB"
              .formatted(file, Quantities.number(size), TextStore.MAX_BYTES >> 20));
    }
  }

  private static boolean mayBeEndless(Path file) {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).isOther()
          && !Files.isSameFile(file, Path.of("/dev/null"));
    } catch (IOException unreadable) {
      // Whoever opens the file reports that.
      return false;
    }
  }

  /** A named pipe in a folder is read as a stream, so its reader stops at the first fault. */
  private static boolean isPipe(Path file) {
    try {
      return ((int) Files.getAttribute(file, "unix:mode") & TYPE_BITS) == PIPE_TYPE;
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static List<InputFile> under(Path folder) {
    List<InputFile> files = new ArrayList<>();
    try {
      for (Path path : TestInputs.under(folder)) {
        // A broken link called x must not claim the output of x.in.
        String name = folder.relativize(path) + (FileNames.isInput(path) ? "" : ".link.in");
        files.add(new InputFile(name, path, sourceOf(path)));
      }
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new BadInputException(IoErrors.describe(e));
    }
    if (files.isEmpty()) {
      throw new BadInputException(folder + ": expected *.in files in this folder, found none");
    }
    return files;
  }

  /**
   * A broken link or a device fails only when it is opened, so that the other files are still
   * solved.
   */
  private static InputSource sourceOf(Path path) {
    Optional<String> fault =
        mayBeEndless(path) && !isPipe(path) ? Optional.of(NOT_REGULAR) : Links.fault(path);
    if (fault.isEmpty()) {
      return InputSource.of(path);
    }
    return named(
        path.toString(),
        () -> {
          throw new FileSystemException(path.toString(), null, fault.get());
        });
  }

  private InputFile spool(String name, String shownAs, InputStream pipe) throws IOException {
    Path copy = Files.createTempFile("casestream-", ".in");
    spooled.add(copy);
    PipeCopy.copy(pipe, copy, shownAs);
    return new InputFile(name, copy, named(name, () -> Files.newInputStream(copy)));
  }

  /** Opens a stream. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** A source that errors call by {@code name}. */
  public static InputSource named(String name, Opener opener) {
    return new InputSource() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public InputStream open() throws IOException {
        return opener.open();
      }
    };
  }

  @Override
  public void close() throws IOException {
    for (Path copy : spooled) {
      Files.deleteIfExists(copy);
    }
  }
}
