package casestream.judge.build.builders;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Lets a Java source have any file name: renames it for javac, and finds its main class. */
public final class JavaClasses {
  private static final Pattern LEXEME =
      Pattern.compile(
          "//[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'"
              + "|[{}]|\\bpublic\\s+(?:(?:final|abstract|strictfp|sealed)\\s+)*"
              + "(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)",
          Pattern.DOTALL);
  private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

  private static final int MAJOR_VERSION_OFFSET = 6;

  private JavaClasses() {}

  /** The name of a source's public top-level type. */
  public static Optional<String> publicType(String source) {
    int depth = 0;
    for (Matcher lexeme = LEXEME.matcher(source); lexeme.find(); ) {
      depth += lexeme.group().equals("{") ? 1 : lexeme.group().equals("}") ? -1 : 0;
      if (depth == 0 && lexeme.group(1) != null) {
        return Optional.of(lexeme.group(1));
      }
    }
    return Optional.empty();
  }

  /** Renames a source after its public top-level type, if it has one, and returns its path. */
  static Path nameAfterPublicType(Path source) throws IOException {
    Path proper =
        publicType(new String(Files.readAllBytes(source), UTF_8))
            .map(type -> source.resolveSibling(type + ".java"))
            .orElse(source);
    boolean taken = Files.exists(proper) && !Files.isSameFile(source, proper);
    if (taken || proper.equals(source)) {
      return source;
    }
    // In two moves, since a file system that ignores case would skip a change of case alone.
    return Files.move(Files.move(source, source.resolveSibling(".renaming")), proper);
  }

  /**
   * The program's entry point, or else its class with a main method; among several, the one whose
   * simple name is preferred first.
   */
  static String mainClass(Program program, Path classes, List<String> preferred)
      throws IOException, BuildException {
    String entryPoint = program.contents().entryPoint();
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(JavaClasses::isProgramsClass).sorted().toList()) {
        if (hasMain(Files.readAllBytes(file))) {
          found.add(
              classes.relativize(file).toString().replaceFirst("\\.class$", "").replace('/', '.'));
        }
      }
    }
    if (found.contains(entryPoint)) {
      return entryPoint;
    }
    boolean isFree = entryPoint.isEmpty();
    return Stream.concat(
            (isFree ? preferred : List.of(entryPoint))
                .stream()
                    .flatMap(
                        simple ->
                            found.stream().filter(name -> ("." + name).endsWith("." + simple))),
            found.stream().filter(any -> isFree))
        .findFirst()
        .orElseThrow(
            () ->
                BuildException.compileError(
                    program.name()
                        + " has no 'public static void main(String[])'"
                        + (isFree ? "" : " in its entry point " + entryPoint)));
  }

  /** A Kotlin program's jar also holds the runtime's classes. */
  private static boolean isProgramsClass(Path file) {
    return file.toString().endsWith(".class")
        && (file.getFileSystem().equals(FileSystems.getDefault()) || !file.startsWith("/kotlin"));
  }

  /** Reads the class file, which may be too new for this JVM to load. */
  private static boolean hasMain(byte[] classFile) {
    // ASM refuses a version that is newer than itself, but methods are declared alike in all.
    ByteBuffer.wrap(classFile).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
    MainFinder finder = new MainFinder();
    new ClassReader(classFile).accept(finder, ClassReader.SKIP_CODE);
    return finder.found;
  }

  private static final class MainFinder extends ClassVisitor {
    private boolean found;

    MainFinder() {
      super(Opcodes.ASM9);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      found |=
          (access & PUBLIC_STATIC) == PUBLIC_STATIC
              && name.equals("main")
              && descriptor.equals("([Ljava/lang/String;)V");
      return null;
    }
  }
}
