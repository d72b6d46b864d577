package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.Compilation;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;

/** Builds and starts the programs of one {@link Language.BuildMethod}. */
public interface Builder extends Compilation {
  /** The program of a folder in which {@link #build} has succeeded, perhaps in another process. */
  Invocation invocation(BuildFolder folder) throws IOException, BuildException;

  /** Finds the language's tool on this machine, and may run it in {@code folder}. */
  default Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    return language.tools().isEmpty()
        ? Toolchain.at(Path.of("/bin/sh"), "")
        : Toolchain.versioned(Toolchain.installed(language), folder, cancellation);
  }

  static Builder of(Language language) {
    return switch (language.method()) {
      case GCC -> new GccBuilder();
      case RUSTC -> new RustBuilder();
      case JAVAC -> new JavaBuilder();
      case PYTHON -> new PythonBuilder();
      case CTD -> new CtdBuilder();
      case SCRIPTS -> new ScriptsBuilder();
      case EXECUTABLE -> new ExecutableBuilder();
      case KOTLINC -> new KotlinBuilder();
      case TEMPLATES -> new TemplateBuilder();
      case COMMAND, UNSUPPORTED ->
          throw new IllegalArgumentException(language.title() + " has no builder");
    };
  }
}
