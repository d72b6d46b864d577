package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Everything needed to build a program elsewhere.
 *
 * <p>Version 1 is the magic number and the version, then the components in order. Numbers are
 * big-endian ints; a string is its length and its UTF-8; a list is its size and its items; a file
 * is its path, an executable byte and its content, and files are sorted by path. Bundles are stored
 * for years, so a change needs a new version, and version 1 must stay readable. Version 2 adds the
 * arguments and a debug byte at the end, and is written only for a bundle that uses them. Version 3
 * likewise adds the entry point, and the working files as a list of places and one of paths.
 *
 * @param entries the files given to the compiler or run; for a command, its line
 * @param origin an executable's original path, or a command's working directory
 * @param arguments what the program is given on every run, before any others
 * @param debug whether it is built with checks for undefined behaviour
 * @param entryPoint the class to start; empty if the builder chooses
 * @param workingFiles the paths of the files that each run finds in its folder, by their place
 *     there
 */
public record Bundle(
    Language language,
    List<String> entries,
    List<String> flags,
    String origin,
    SortedMap<String, Member> files,
    List<String> arguments,
    boolean debug,
    String entryPoint,
    SortedMap<String, String> workingFiles) {

  /** A bundle with no arguments and no debug checks. */
  public Bundle(
      Language language,
      List<String> entries,
      List<String> flags,
      String origin,
      SortedMap<String, Member> files) {
    this(language, entries, flags, origin, files, List.of(), false, "", new TreeMap<>());
  }

  public Bundle withArguments(List<String> words) {
    return new Bundle(
        language, entries, flags, origin, files, words, debug, entryPoint, workingFiles);
  }

  /** The same files, in a folder of this name. It is for a language whose flags name no files. */
  public Bundle inFolder(String name) {
    SortedMap<String, Member> moved = new TreeMap<>();
    files.forEach((path, member) -> moved.put(name + "/" + path, member));
    SortedMap<String, String> working = new TreeMap<>(workingFiles);
    working.replaceAll((place, path) -> name + "/" + path);
    return new Bundle(
        language,
        entries.stream().map(entry -> name + "/" + entry).toList(),
        flags,
        origin,
        moved,
        arguments,
        debug,
        entryPoint,
        working);
  }

  public Bundle withDebug(boolean wanted) {
    return new Bundle(
        language, entries, flags, origin, files, arguments, wanted, entryPoint, workingFiles);
  }

  Bundle withStart(String mainClass, SortedMap<String, String> working) {
    return new Bundle(
        language, entries, flags, origin, files, arguments, debug, mainClass, working);
  }

  /** One file, with a character for each byte. */
  public record Member(String content, boolean executable) {
    public byte[] bytes() {
      return content.getBytes(ISO_8859_1);
    }
  }

  private static final int MAGIC = 0x43535042;

  public byte[] encode() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(MAGIC);
    out.writeInt(version());
    write(language.id().getBytes(UTF_8), out);
    write(entries, out);
    write(flags, out);
    write(origin.getBytes(UTF_8), out);
    out.writeInt(files.size());
    for (Map.Entry<String, Member> file : files.entrySet()) {
      write(file.getKey().getBytes(UTF_8), out);
      out.writeBoolean(file.getValue().executable());
      write(file.getValue().bytes(), out);
    }
    if (version() >= 2) {
      write(arguments, out);
      out.writeBoolean(debug);
    }
    if (version() >= 3) {
      write(entryPoint.getBytes(UTF_8), out);
      write(List.copyOf(workingFiles.keySet()), out);
      write(List.copyOf(workingFiles.values()), out);
    }
    return bytes.toByteArray();
  }

  /** The oldest that can hold it. */
  private int version() {
    if (!entryPoint.isEmpty() || !workingFiles.isEmpty()) {
      return 3;
    }
    return arguments.isEmpty() && !debug ? 1 : 2;
  }

  /** Reads untrusted bytes. Every path of the result stays inside the folder it is unpacked in. */
  static Bundle decode(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    try {
      require(in.readInt() == MAGIC, "it does not start like one");
      int version = in.readInt();
      require(
          version >= 1 && version <= 3, "its version, " + version + ", needs a newer casestream");
      String id = readText(in);
      require(LanguageFile.ID.matcher(id).matches(), "it is damaged");
      Language language = Languages.ofBundle(id);
      Bundle bundle = new Bundle(language, readList(in), readList(in), readText(in), readFiles(in));
      if (version >= 2) {
        bundle = bundle.withArguments(readList(in)).withDebug(in.readBoolean());
      }
      if (version >= 3) {
        bundle = bundle.withStart(readText(in), readWorkingFiles(in));
      }
      require(in.available() == 0, "it has bytes after its end");
      require(!bundle.entries.isEmpty(), "it has nothing to run");
      require(
          (language.equals(Languages.COMMAND) || bundle.files.keySet().containsAll(bundle.entries))
              && bundle.files.keySet().containsAll(bundle.workingFiles.values()),
          "it lacks a file that it names");
      return bundle;
    } catch (EOFException | IllegalArgumentException e) {
      throw new IOException("cannot read the program bundle: it is damaged", e);
    }
  }

  public void unpack(Path folder) throws IOException {
    for (Map.Entry<String, Member> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue().bytes());
      if (file.getValue().executable() && !path.toFile().setExecutable(true)) {
        throw new IOException("cannot make " + path + " executable");
      }
    }
  }

  public Member member(String path) {
    return Objects.requireNonNull(files.get(path), path);
  }

  private static void write(List<String> list, DataOutputStream out) throws IOException {
    out.writeInt(list.size());
    for (String item : list) {
      write(item.getBytes(UTF_8), out);
    }
  }

  private static void write(byte[] bytes, DataOutputStream out) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static SortedMap<String, Member> readFiles(DataInputStream in) throws IOException {
    SortedMap<String, Member> files = new TreeMap<>();
    for (int left = readSize(in); left > 0; left--) {
      String path = requireInside(readText(in));
      boolean executable = in.readBoolean();
      files.put(path, new Member(new String(in.readNBytes(readSize(in)), ISO_8859_1), executable));
    }
    return files;
  }

  private static SortedMap<String, String> readWorkingFiles(DataInputStream in) throws IOException {
    List<String> places = readList(in);
    List<String> paths = readList(in);
    require(places.size() == paths.size(), "it is damaged");
    SortedMap<String, String> working = new TreeMap<>();
    for (int i = 0; i < places.size(); i++) {
      working.put(requireInside(places.get(i)), paths.get(i));
    }
    return working;
  }

  private static String requireInside(String path) throws IOException {
    require(
        Collections.disjoint(List.of(path.split("/", -1)), List.of("", ".", "..")),
        "the path '" + path + "' leaves its folder");
    return path;
  }

  private static List<String> readList(DataInputStream in) throws IOException {
    List<String> items = new ArrayList<>();
    for (int left = readSize(in); left > 0; left--) {
      items.add(readText(in));
    }
    return items;
  }

  private static String readText(DataInputStream in) throws IOException {
    String text = new String(in.readNBytes(readSize(in)), UTF_8);
    require(text.indexOf('\0') < 0, "a name in it holds NUL");
    return text;
  }

  private static int readSize(DataInputStream in) throws IOException {
    int size = in.readInt();
    require(size >= 0 && size <= in.available(), "it is cut short");
    return size;
  }

  private static void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw new IOException("cannot read the program bundle: " + otherwise);
    }
  }
}
