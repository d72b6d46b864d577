package casestream.judge.warm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.program.Bundle;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import casestream.judge.warm.jvm.CaseLoader;
import casestream.judge.warm.jvm.JvmCase;
import casestream.judge.warm.jvm.ResidentJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** The code that serves a program from a resident process, for each language. */
public final class ResidentCode {
  /** The variable that tells the server in a C or C++ program to serve. */
  public static final String MARK = "CASESTREAM_RESIDENT";

  private static final String C = "fork_server.c";
  private static final String PYTHON = "fork_server.py";

  private ResidentCode() {}

  /** The server that C and C++ programs are linked with. It builds into an object file. */
  public static Program forkServerInC() throws IOException {
    Bundle.Member source = new Bundle.Member(new String(resource(C), ISO_8859_1), false);
    return Program.of(
        C,
        new Bundle(
            Languages.C,
            List.of(C),
            List.of("-c", "-fPIC", "-w"),
            "",
            new TreeMap<>(Map.of(C, source))));
  }

  /**
   * Writes the server into {@code folder}, and returns the interpreter's arguments.
   *
   * @param recursionLimit 0 for the interpreter's own
   */
  public static List<String> forPython(Path folder, Path source, int recursionLimit)
      throws IOException {
    Path server = Files.write(folder.resolve(PYTHON), resource(PYTHON));
    return List.of(server.toString(), source.toString(), Integer.toString(recursionLimit));
  }

  /**
   * Writes the server and a rewritten copy of the program into {@code folder}. Returns the JVM's
   * arguments, from the class path on.
   */
  public static List<String> forJava(Path folder, Path classes, String mainClass)
      throws IOException, NotServableException {
    Map<String, byte[]> own = CaseLoader.read(classes);
    return forClasses(folder, own, own.keySet(), "", mainClass);
  }

  /**
   * The same for a program of ours whose {@code library} keeps nothing from one run for the next.
   * Only {@code main} is loaded anew for each run, so the rest stays compiled.
   *
   * @param called the one class of the library that {@code main} uses
   */
  public static List<String> forOwnJava(Path folder, Path library, Class<?> main, Class<?> called)
      throws IOException, NotServableException {
    byte[] code =
        IOUtils.toByteArray(
            Objects.requireNonNull(main.getResource(main.getSimpleName() + ".class")));
    return forClasses(
        folder,
        Map.of(main.getName(), code),
        Set.of(main.getName(), called.getName()),
        File.pathSeparator + library,
        main.getName());
  }

  private static List<String> forClasses(
      Path folder,
      Map<String, byte[]> own,
      Set<String> callable,
      String moreClassPath,
      String mainClass)
      throws IOException, NotServableException {
    Path server = folder.resolve("server");
    Path program = folder.resolve("program");
    for (Class<?> type : List.of(ResidentJvm.class, CaseLoader.class, JvmCase.class)) {
      writeClass(server, type.getName(), resource("jvm/" + type.getSimpleName() + ".class"));
    }
    for (Map.Entry<String, byte[]> type : own.entrySet()) {
      writeClass(program, type.getKey(), JavaRewriter.rewrite(type.getValue(), callable));
    }
    return List.of(
        "-cp", server + moreClassPath, ResidentJvm.class.getName(), program.toString(), mainClass);
  }

  private static void writeClass(Path root, String name, byte[] content) throws IOException {
    FileUtils.writeByteArrayToFile(
        root.resolve(name.replace('.', '/') + ".class").toFile(), content);
  }

  private static byte[] resource(String name) throws IOException {
    return IOUtils.toByteArray(Objects.requireNonNull(ResidentCode.class.getResource(name)));
  }
}
