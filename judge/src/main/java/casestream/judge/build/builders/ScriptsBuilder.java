package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.BuildStep;
import casestream.judge.build.tools.FileStamps;
import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** Runs a folder's {@code build} script, if it has one, and starts its {@code run} script. */
final class ScriptsBuilder implements Builder {
  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    String name = folder.program().name();
    boolean hasScript = folder.bundle().files().containsKey("build");
    if (hasScript) {
      List<String> script = List.of(folder.sources().resolve("build").toString());
      folder
          .step()
          .run(
              new BuildStep.Command(script, folder.sources(), folder.root(), true, false),
              name + " does not build",
              cancellation);
    }
    File run = folder.sources().resolve("run").toFile();
    if (!run.isFile() || !run.setExecutable(true)) {
      throw BuildException.compileError(name + ": its build script left no file named run");
    }
    return hasScript ? BuildInputs.UNKNOWN : BuildInputs.NONE;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.sources();
  }

  /** The script starts among copies of its files, so that no other run sees what it writes. */
  @Override
  public Invocation invocation(BuildFolder folder) throws IOException, BuildException {
    Interpreters.requireFor(folder.sources().resolve("run"), folder);
    return Invocation.in(
        offered -> copy(folder.sources(), offered), call -> call.after(List.of("./run")));
  }

  private static Path copy(Path built, Path offered) throws IOException {
    try {
      for (Path file : FileStamps.tree(built)) {
        if (!file.equals(built)) {
          Files.copy(file, offered.resolve(built.relativize(file)), LinkOption.NOFOLLOW_LINKS);
        }
      }
    } catch (NoSuchFileException | AccessDeniedException damaged) {
      // The judge finds the build changed after the run, and repeats the run when it is repaired.
    }
    return offered;
  }
}
