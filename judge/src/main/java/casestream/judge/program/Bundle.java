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
 * for years, so a change needs a new version, and version 1 must stay readable.
 *
 * @param entries the files given to the compiler or run; for a command, its line
 * @param origin an executable's original path, or a command's working directory
 */
public record Bundle(
    Language language,
    List<String> entries,
    List<String> flags,
    String origin,
    SortedMap<String, Member> files) {
  /** One file, with a character for each byte. */
  public record Member(String content, boolean executable) {
    public byte[] bytes() {
      return content.getBytes(ISO_8859_1);
    }
  }

  private static final int MAGIC = 0x43535042;
  private static final int VERSION = 1;

  public byte[] encode() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    write(language.id().getBytes(UTF_8), out);
    for (List<String> list : List.of(entries, flags)) {
      out.writeInt(list.size());
      for (String item : list) {
        write(item.getBytes(UTF_8), out);
      }
    }
    write(origin.getBytes(UTF_8), out);
    out.writeInt(files.size());
    for (Map.Entry<String, Member> file : files.entrySet()) {
      write(file.getKey().getBytes(UTF_8), out);
      out.writeBoolean(file.getValue().executable());
      write(file.getValue().bytes(), out);
    }
    return bytes.toByteArray();
  }

  /** Reads untrusted bytes. Every path of the result stays inside the folder it is unpacked in. */
  static Bundle decode(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    try {
      require(in.readInt() == MAGIC, "it does not start like one");
      int version = in.readInt();
      require(version == VERSION, "its version, " + version + ", needs a newer casestream");
      Language language = Languages.byId(readText(in)).orElseThrow(IllegalArgumentException::new);
      Bundle bundle = new Bundle(language, readList(in), readList(in), readText(in), readFiles(in));
      require(in.available() == 0, "it has bytes after its end");
      require(!bundle.entries.isEmpty(), "it has nothing to run");
      require(
          language.equals(Languages.COMMAND) || bundle.files.keySet().containsAll(bundle.entries),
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

  private static void write(byte[] bytes, DataOutputStream out) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static SortedMap<String, Member> readFiles(DataInputStream in) throws IOException {
    SortedMap<String, Member> files = new TreeMap<>();
    for (int left = readSize(in); left > 0; left--) {
      String path = readText(in);
      require(
          Collections.disjoint(List.of(path.split("/", -1)), List.of("", ".", "..")),
          "the path '" + path + "' leaves its folder");
      boolean executable = in.readBoolean();
      files.put(path, new Member(new String(in.readNBytes(readSize(in)), ISO_8859_1), executable));
    }
    return files;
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
