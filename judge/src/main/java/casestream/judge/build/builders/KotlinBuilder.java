package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Compiles Kotlin into a jar with its runtime. The JVM that runs us runs the compiler and the jar.
 */
final class KotlinBuilder implements Builder {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final Path JAVA = JAVA_HOME.resolve("bin/java");
  private static final Map<String, String> VARIABLES = Map.of("JAVA_HOME", JAVA_HOME.toString());
  private static final String JAR = "program.jar";
  private static final String MAIN_CLASS = "main-class";

  /** Its files identify it, since asking takes seconds. Conda's wrapper needs conda's variables. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path named = Toolchain.installed(language);
    Path wrapped = named.toRealPath().resolveSibling("../libexec/kotlin/bin/kotlinc").normalize();
    return Toolchain.stamped(SearchPath.isRunnable(wrapped) ? wrapped : named)
        .and(Toolchain.stamped(JAVA))
        .with(List.of(), VARIABLES);
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path jar = Files.createDirectories(product(folder)).resolve(JAR);
    List<String> args = new ArrayList<>(List.of("-Djava.io.tmpdir=" + folder.root()));
    args.addAll(List.of("-include-runtime", "-d", jar.toString()));
    args.addAll(folder.bundle().flags());
    args.addAll(folder.entryArguments());
    folder.with(VARIABLES).runTool(args, false, cancellation);
    try (FileSystem classes = FileSystems.newFileSystem(jar)) {
      Files.writeString(
          jar.resolveSibling(MAIN_CLASS),
          JavaClasses.mainClass(folder.program(), classes.getPath("/"), List.of("MainKt", "Main")));
    }
    return NamedPaths.inFlags(folder.bundle()).isEmpty() ? BuildInputs.NONE : BuildInputs.UNKNOWN;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.root().resolve("out");
  }

  @Override
  public Invocation invocation(BuildFolder folder) throws IOException {
    return new JvmInvocation(JAVA, folder.bundle().debug())
        .of(product(folder).resolve(JAR), Files.readString(product(folder).resolve(MAIN_CLASS)));
  }
}
