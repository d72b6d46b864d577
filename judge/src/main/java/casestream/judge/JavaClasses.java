package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Bridges what people call their Java files and what javac and java insist on. */
final class JavaClasses {
  private static final Pattern LEXEME =
      Pattern.compile(
          "//[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'"
              + "|[{}]|\\bpublic\\s+(?:(?:final|abstract|strictfp|sealed)\\s+)*"
              + "(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)",
          Pattern.DOTALL);
  private static final int PUBLIC_STATIC = 0x9;

  private JavaClasses() {}

  /** Renames a source after its public top-level type, if it has one, and returns its path. */
  static Path nameAfterPublicType(Path source) throws IOException {
    int depth = 0;
    String text = new String(Files.readAllBytes(source), UTF_8);
    for (Matcher lexeme = LEXEME.matcher(text); lexeme.find(); ) {
      depth += lexeme.group().equals("{") ? 1 : lexeme.group().equals("}") ? -1 : 0;
      if (depth == 0 && lexeme.group(1) != null) {
        Path proper = source.resolveSibling(lexeme.group(1) + ".java");
        boolean taken = Files.exists(proper) && !Files.isSameFile(source, proper);
        if (taken || proper.equals(source)) {
          return source;
        }
        // In two moves, since a file system that ignores case would skip a change of case alone.
        return Files.move(Files.move(source, source.resolveSibling(".renaming")), proper);
      }
    }
    return source;
  }

  /** The class with a main method; among several, the one whose simple name is preferred first. */
  static Optional<String> mainClass(Path classes, List<String> preferred) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).sorted().toList()) {
        if (hasMain(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file))))) {
          found.add(
              classes.relativize(file).toString().replaceFirst("\\.class$", "").replace('/', '.'));
        }
      }
    }
    return Stream.concat(
            preferred.stream()
                .flatMap(
                    simple -> found.stream().filter(name -> ("." + name).endsWith("." + simple))),
            found.stream())
        .findFirst();
  }

  /** Reads the class file, which may be too new for this JVM to load. */
  private static boolean hasMain(DataInputStream in) throws IOException {
    in.skipNBytes(8);
    String[] texts = new String[in.readUnsignedShort()];
    for (int index = 1; index < texts.length; index++) {
      switch (in.readUnsignedByte()) {
        case 1 -> texts[index] = in.readUTF();
        case 5, 6 -> {
          // A long or a double takes two places in the pool.
          in.skipNBytes(8);
          index++;
        }
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
    }
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readUnsignedShort());
    // The fields are laid out like the methods, and are read only to get past them.
    membersHoldMain(in, texts);
    return membersHoldMain(in, texts);
  }

  private static boolean membersHoldMain(DataInputStream in, String[] texts) throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      int access = in.readUnsignedShort();
      String signature = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
      if ((access & PUBLIC_STATIC) == PUBLIC_STATIC
          && signature.equals("main([Ljava/lang/String;)V")) {
        return true;
      }
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(2);
        in.skipNBytes(in.readInt());
      }
    }
    return false;
  }
}
