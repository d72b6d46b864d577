package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.warm.ResidentCode;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles Java, and finds its main class. */
final class JavaBuilder implements Builder {
  private static final String CLASSES = "classes";
  private static final String MAIN_CLASS = "main-class";

  /** Prefers the JDK that runs us. Its files identify it, since asking javac takes long. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path own = Path.of(System.getProperty("java.home"), "bin", "javac");
    Path javac = (SearchPath.isRunnable(own) ? own : Toolchain.installed(language)).toRealPath();
    return Toolchain.stamped(javac);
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
    JvmInvocation jvm =
        new JvmInvocation(folder.tool().resolveSibling("java"), folder.bundle().debug());
    return jvm.of(product(folder), mainClass)
        .withResident(
            (call, ownFiles) ->
                jvm.words(call, ResidentCode.forJava(ownFiles, product(folder), mainClass)));
  }
}
