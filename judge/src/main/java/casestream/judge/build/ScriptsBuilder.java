package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs a folder's {@code build} script, if it has one, and starts its {@code run} script. */
final class ScriptsBuilder implements Builder {
  @Override
  public void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    String name = folder.program().name();
    if (folder.bundle().files().containsKey("build")) {
      List<String> script = List.of(folder.sources().resolve("build").toString());
      BuildStep.run(script, folder.sources(), name + " does not build", cancellation);
    }
    File run = folder.sources().resolve("run").toFile();
    if (!run.isFile() || !run.setExecutable(true)) {
      throw BuildException.compileError(name + ": its build script left no file named run");
    }
  }

  /** The script starts among links to its files, so that no other run sees what it creates. */
  @Override
  public Executable executable(BuildFolder folder) {
    return new Executable(
        scratch -> linkFiles(folder.sources(), scratch),
        (limits, args) -> Executable.join(List.of("./run"), args),
        UnaryOperator.identity());
  }

  private static Path linkFiles(Path built, Path scratch) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(built)) {
      for (Path file : files) {
        Files.createSymbolicLink(scratch.resolve(built.relativize(file)), file);
      }
    }
    return scratch;
  }
}
