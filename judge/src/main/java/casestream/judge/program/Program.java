package casestream.judge.program;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** Someone's program as data: a snapshot that can be stored, sent to a worker and built there. */
public final class Program {
  private static final Pattern FILE_LIKE = Pattern.compile(".*/.*|.*\\.[\\w+]+");

  private final String name;
  private final Bundle contents;
  private final byte[] bundle;
  private final String hash;

  private Program(String name, Bundle contents, byte[] bundle) {
    this.name = name;
    this.contents = contents;
    this.bundle = bundle;
    this.hash = DigestUtils.sha256Hex(bundle);
  }

  /**
   * Loads a source file, a folder of files, an executable or a command line.
   *
   * @param compilerFlags follow the default flags of a compiled language, so they override them
   * @throws BuildException if it names a missing file, or a language that is not supported
   */
  public static Program load(String spec, List<String> compilerFlags)
      throws IOException, BuildException {
    if (spec.isBlank() || spec.indexOf('\0') >= 0) {
      throw BuildException.unavailable("expected a program, but found '" + spec + "'");
    }
    if (new File(spec).exists()) {
      return of(spec, Sources.read(Path.of(spec), compilerFlags));
    }
    Path here = Path.of("").toAbsolutePath();
    ShellCommand command = new ShellCommand(spec);
    if (FILE_LIKE.matcher(spec).matches() && command.lacksItsProgram(here)) {
      throw BuildException.unavailable(spec + ": no such file or command");
    }
    return of(
        spec,
        new Bundle(Languages.COMMAND, List.of(spec), List.of(), here.toString(), new TreeMap<>()));
  }

  /** Loads a source file, a folder of files or an executable. */
  public static Program load(Path path, List<String> compilerFlags)
      throws IOException, BuildException {
    return of(path.toString(), Sources.read(path, compilerFlags));
  }

  /** The program that {@link #bundle} stored. The bytes are not trusted. */
  public static Program fromBundle(String name, byte[] bundle) throws IOException {
    byte[] copy = bundle.clone();
    return new Program(name, Bundle.decode(copy), copy);
  }

  /** A program whose files are already in memory. */
  public static Program of(String name, Bundle contents) throws IOException {
    return new Program(name, contents, contents.encode());
  }

  /** What the user called it. */
  public String name() {
    return name;
  }

  /** Deterministic, versioned and self-contained bytes. The name is not among them. */
  public byte[] bundle() {
    return bundle.clone();
  }

  /** The SHA-256 of the bundle, in lower-case hex. */
  public String hash() {
    return hash;
  }

  /** Whether it is in C or C++. */
  public boolean takesHeaders() {
    return contents.language().takesHeaders();
  }

  /** Its compiler flags, without include folders, if {@code other} is in the same language. */
  public List<String> flagsFor(Program other) {
    return contents.language().equals(other.contents.language())
        ? Dependencies.withoutFolders(contents.flags())
        : List.of();
  }

  public Bundle contents() {
    return contents;
  }
}
