package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.FileStamps;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.warm.ResidentCode;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Compiles Java, and starts its main class. The memory limit is the size of the JVM's old
 * generation. The young generation and the JVM itself come on top, or mere garbage would be MLE.
 */
final class JavaBuilder implements Builder {
  private static final int JVM_OVERHEAD_MIB = 96;
  private static final String CLASSES = "classes";
  private static final String MAIN_CLASS = "main-class";

  /** Prefers the JDK that runs us. Its files identify it, since asking javac takes long. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path own = Path.of(System.getProperty("java.home"), "bin", "javac");
    Path javac = (SearchPath.isRunnable(own) ? own : Toolchain.installed(language)).toRealPath();
    return Toolchain.at(javac, FileStamps.of(javac));
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path classes = Files.createDirectories(folder.root().resolve(CLASSES));
    List<String> entries = folder.bundle().entries();
    List<String> args = new ArrayList<>(List.of("-cp", ".", "-d", classes.toString()));
    args.addAll(folder.bundle().flags());
    List<String> preferred = new ArrayList<>(List.of("Main"));
    for (String entry : entries) {
      Path source = JavaClasses.nameAfterPublicType(folder.sources().resolve(entry));
      args.add(BuildFolder.asArgument(folder.sources().relativize(source).toString()));
      preferred.add(0, String.valueOf(source.getFileName()).replaceFirst("\\.java$", ""));
    }
    folder.runTool(args, false, cancellation);
    String main =
        JavaClasses.mainClass(
            folder.program(), classes, entries.size() == 1 ? preferred : List.of("Main"));
    Files.writeString(classes.resolve(MAIN_CLASS), main);
    // Without such a flag, javac reads only the bundle and the JDK.
    return NamedPaths.inFlags(folder.bundle()).isEmpty() ? BuildInputs.NONE : BuildInputs.UNKNOWN;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.root().resolve(CLASSES);
  }

  @Override
  public Invocation invocation(BuildFolder folder) throws IOException {
    String mainClass = Files.readString(product(folder).resolve(MAIN_CLASS));
    boolean isAscii =
        FileStamps.tree(product(folder)).stream()
            .allMatch(file -> StandardCharsets.US_ASCII.newEncoder().canEncode(file.toString()));
    return new Invocation(
        offered -> offered,
        call ->
            call.after(
                jvmWords(folder, call, List.of("-cp", product(folder).toString(), mainClass))),
        limits ->
            new ResourceLimits(
                limits.time(), heapMib(limits) + JVM_OVERHEAD_MIB, limits.outputMib()),
        !isAscii,
        (call, ownFiles) ->
            jvmWords(folder, call, ResidentCode.forJava(ownFiles, product(folder), mainClass)));
  }

  private static List<String> jvmWords(BuildFolder folder, RunFacts call, List<String> what) {
    ResourceLimits limits = call.limits();
    Stream<String> jvm =
        Stream.of(
            folder.tool().resolveSibling("java").toString(),
            folder.bundle().debug() ? "-enableassertions" : "-disableassertions",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // The JVM's own warnings would otherwise go to stdout, and be judged.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-Xmn" + youngMib(limits) + "m",
            "-Xms" + heapMib(limits) + "m",
            "-Xmx" + heapMib(limits) + "m",
            "-Xss" + limits.stackMib() + "m",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-DONLINE_JUDGE=true",
            "-Djava.io.tmpdir=" + call.folder());
    return Stream.concat(jvm, what.stream()).toList();
  }

  private static int heapMib(ResourceLimits limits) {
    return limits.memoryMib() + youngMib(limits);
  }

  private static int youngMib(ResourceLimits limits) {
    return Math.max(8, limits.memoryMib() / 8);
  }
}
