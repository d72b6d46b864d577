package casestream.judge.build.builders;

import casestream.ctd.Script;
import casestream.ctd.ValidatorProcess;
import casestream.ctd.ValidatorRun;
import casestream.ctd.syntax.ScriptSyntaxException;
import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.FileStamps;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.warm.ResidentCode;
import casestream.sandbox.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Checks the syntax of a Checktestdata script, and starts our interpreter on it. The build holds a
 * copy of the interpreter, because a confined process cannot read our installation.
 */
final class CtdBuilder implements Builder {
  private static final String INTERPRETER = "interpreter";
  private static final String SCRIPT = "script.ctd";

  /** The JVM that runs us. A new version of the interpreter counts as another toolchain. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java").toRealPath();
    return Toolchain.at(
        java,
        Stream.concat(Stream.of(java), FileStamps.tree(interpreter().toPath()).stream())
            .map(FileStamps::of)
            .collect(Collectors.joining(" ")));
  }

  /** A jar, or a folder of classes. */
  private static File interpreter() {
    return FileUtils.toFile(Script.class.getProtectionDomain().getCodeSource().getLocation());
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    byte[] script = Files.readAllBytes(folder.entry());
    try {
      Script.parse(script);
    } catch (ScriptSyntaxException e) {
      throw BuildException.compileError(
          folder.program().name() + " does not compile:\n" + e.getMessage());
    }
    Files.write(Files.createDirectories(product(folder)).resolve(SCRIPT), script);
    File copy = product(folder).resolve(INTERPRETER).toFile();
    if (interpreter().isDirectory()) {
      FileUtils.copyDirectory(interpreter(), copy);
    } else {
      FileUtils.copyFile(interpreter(), copy);
    }
    return BuildInputs.NONE;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.root().resolve("validator");
  }

  @Override
  public Invocation invocation(BuildFolder folder) throws IOException {
    Path classes = product(folder).resolve(INTERPRETER);
    String script = "-D" + ValidatorProcess.SCRIPT_PROPERTY + "=" + product(folder).resolve(SCRIPT);
    JvmInvocation jvm = new JvmInvocation(folder.tool(), false, List.of(script));
    return jvm.of(classes, ValidatorProcess.class.getName())
        .withResident(
            (call, ownFiles) ->
                jvm.words(
                    call,
                    ResidentCode.forOwnJava(
                        ownFiles, classes, ValidatorProcess.class, ValidatorRun.class)));
  }
}
